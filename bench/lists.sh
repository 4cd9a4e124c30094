#!/usr/bin/env bash
# bench/lists.sh [SYSTEM...]
# Imports a million generated games of 50,000 players over 120 months, and rates them under each system. Then it adds one
# month and rates that, beside the same month added to a history of only a year.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
(($#)) || set -- elo fide icu uschess glicko2

# months FIRST LAST: results without moves, the quickest kind to import. A month has 42 opens of 80 players and 5 rounds.
months() {
  awk -v first="$1" -v last="$2" '
    function word(n,   text, i) {
      for (i = 0; i < 3; ++i) { text = text substr("bdfgklmnprstvz", n % 14 + 1, 1) substr("aeiou", int(n / 14) % 5 + 1, 1); n = int(n / 70) }
      return toupper(substr(text, 1, 1)) substr(text, 2)
    }
    function name(n) { return word(n * 6 + 1) ", " word(n * 5 + 77) }
    BEGIN {
      if (first < 0) { print "name;rating"; for (n = 0; n < 50000; n += 2) print name(n) ";" 1400 + n * 7 % 900; exit }
      for (month = first; month <= last; ++month) {
        srand(month + 1)
        for (event = 0; event < 42; ++event) {
          start = int(rand() * 50000); step = 1 + int(rand() * 600)
          for (round = 0; round < 5; ++round) for (board = 0; board < 40; ++board) {
            result = rand(); result = result < 0.4 ? "1-0" : result < 0.7 ? "0-1" : "1/2-1/2"
            printf "[Event \"%s Open\"]\n[Date \"%d.%02d.%02d\"]\n[Round \"%d\"]\n[White \"%s\"]\n[Black \"%s\"]\n[Result \"%s\"]\n\n%s\n\n",
              word(month * 42 + event), 2015 + int(month / 12), month % 12 + 1, 1 + event % 20 + round, round + 1,
              name((start + step * board) % 50000), name((start + step * (40 + (board + round) % 40)) % 50000), result, result
          }
        }
      }
    }'
}
months -1 -1 >"$scratch/opening.csv"
months 120 120 >"$scratch/new.pgn"

for first in 108 0; do
  history="$((120 - first)) months"
  empty_database
  months "$first" 119 >"$scratch/history.pgn"
  clock "import of $history" "$walkover" import "$scratch/history.pgn"
  let_server_rest
  for system; do
    clock "$system, $history" "$walkover" lists create "$system" --system "$system" --from 2015-01 --opening "$scratch/opening.csv"
  done
  "$walkover" import --quiet "$scratch/new.pgn"
  let_server_rest
  for system; do
    clock "$system, one more month after $history" "$walkover" lists rate "$system"
  done
done
print_times
