#!/usr/bin/env bash
# bench/leagues.sh [DIVISIONS]
# Times a league controller's work on the match cards of one generated division, and then of so many (200): the import,
# the tables, house rules, the queue and a ruling.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# write_cards DIVISIONS: in each, eight teams meet twice on six boards. About one board in thirty is defaulted.
write_cards() {
  awk -v divisions="$1" -v root="$scratch/league" '
    function word(syllables,   text) {
      while (syllables-- > 0) text = text substr("bdfgklmnprstvz", 1 + int(rand() * 14), 1) substr("aeiou", 1 + int(rand() * 5), 1)
      return toupper(substr(text, 1, 1)) substr(text, 2)
    }
    BEGIN {
      srand(1)
      for (division = 0; division < divisions; ++division) {
        folder = root "/" word(5) " League"
        for (n = 0; n < 8; ++n) {
          team[n] = word(4)
          for (board = 1; board <= 6; ++board) player[n, board] = word(3) " " word(5)
        }
        system("mkdir -p \"" folder "\"")
        for (round = 0; round < 14; ++round) for (pair = 0; pair < 4; ++pair) {
          one = pair ? (round + pair) % 7 : 7; other = (round + 7 - pair) % 7
          home = round < 7 ? one : other; away = one + other - home
          file = folder "/" round + 1 "-" pair + 1 ".csv"
          printf "Round %d: %s v %s,,,,\nDate: 2025-%02d-%02d,,,,\nBoard,Home,Colour,Result,Away\n",
            round + 1, team[home], team[away], 1 + int(round / 2), 7 + round % 2 * 14 > file
          for (board = 1; board <= 6; ++board) {
            luck = rand()
            printf "%d,%s,%s,%s,%s\n", board, player[home, board], board % 2 ? "Black" : "White",
              luck < 0.4 ? "1-0" : luck < 0.7 ? "0-1" : "1/2-1/2", luck < 0.033 ? "Default" : player[away, board] > file
          }
          close(file)
        }
      }
    }'
}

for divisions in 1 "${1:-200}"; do
  rm -rf "$scratch/league"
  write_cards "$divisions"
  measure() { clock "$divisions: $1" "$walkover" "${@:2}"; }
  for _ in $(seq "${RUNS:-3}"); do
    empty_database
    measure import import "$scratch/league"
    let_server_rest
    for report in standings matches defaults; do
      measure "teams $report" teams "$report"
    done
    measure 'audit --by team' audit --by team
    measure 'reconcile with the same rules' reconcile
    measure 'reconcile with house rules' reconcile --rules "$root/config/rules/club.yaml"
    measure review review
    measure decide decide "$(sql "SELECT min(game_id) FROM chess.games WHERE played")" --result +/- --why benchmark
    measure 'runs undo' runs undo "$(sql 'SELECT max(run_id) FROM chess.runs')" --why benchmark
  done
  sql "SELECT count(*) || ' matches and ' || (SELECT count(*) FROM chess.games) || ' games in ' || count(DISTINCT event_id) || ' events'
       FROM chess.matches"
done
print_times
