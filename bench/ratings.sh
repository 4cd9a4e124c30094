#!/usr/bin/env bash
# bench/ratings.sh
# Imports a generated FIDE list of a million players, as text and as XML, and works out the rating changes of a month
# in which 10,000 of them play 45,000 games.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# invent text|xml|games
invent() {
  awk -v what="$1" '
    function word(n,   text, i) {
      for (i = 0; i < 4; ++i) { text = text substr("bdfgklmnprstvz", n % 14 + 1, 1) substr("aeiou", int(n / 14) % 5 + 1, 1); n = int(n / 70) }
      return toupper(substr(text, 1, 1)) substr(text, 2)
    }
    function name(n) { return word(n * 19 + 1) ", " word(n * 5 + 77) }
    function id(n) { return 90000000 + n }
    function rating(n) { return 1400 + n * 7 % 1100 }
    function print_list(   n) {
      if (what == "xml") print "<playerslist>"
      else printf "%-15s%-61sFed Sex Tit  WTit OTit           FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag\n", "ID Number", "Name"
      for (n = 0; n < 1000000; ++n) {
        if (what == "xml") {
          printf "<player><fideid>%d</fideid><name>%s</name><country>WLS</country><sex>F</sex><rating>%d</rating><games>0</games><k>20</k>" \
            "<rapid_rating>%d</rapid_rating><rapid_games>0</rapid_games><rapid_k>20</rapid_k><birthday>%d</birthday></player>\n",
            id(n), name(n), rating(n), rating(n + 1), 1950 + n % 60
        } else {
          printf "%-15d%-61sWLS %-33s%-6d0   20 %-6d0   20 %13s%d      \n", id(n), name(n), "F", rating(n), rating(n + 1), "", 1950 + n % 60
        }
      }
      if (what == "xml") print "</playerslist>"
    }
    function print_games(   event, round, board, white, black, result) {
      for (event = 0; event < 100; ++event) for (round = 0; round < 9; ++round) for (board = 0; board < 50; ++board) {
        white = (event * 100 + board) * 97; black = (event * 100 + 50 + (board + round) % 50) * 97
        result = rand(); result = result < 0.4 ? "1-0" : result < 0.7 ? "0-1" : "1/2-1/2"
        printf "[Event \"%s Open\"]\n[Date \"2026.03.%02d\"]\n[Round \"%d\"]\n[White \"%s\"]\n[Black \"%s\"]\n[Result \"%s\"]\n" \
          "[WhiteFideId \"%d\"]\n[BlackFideId \"%d\"]\n[TimeControl \"5400+30\"]\n\n%s\n\n",
          word(event), 1 + event % 20 + round, round + 1, name(white), name(black), result, id(white), id(black), result
      }
    }
    BEGIN { if (what == "games") print_games(); else print_list() }'
}

invent games >"$scratch/games.pgn"
for layout in xml text; do
  invent "$layout" | gzip -1 >"$scratch/players_list_2026-03.gz"
  for _ in 1 2 3; do
    empty_database
    clock "import of the list as $layout" "$walkover" import "$scratch/players_list_2026-03.gz"
  done
done
clock "import of the games" "$walkover" import "$scratch/games.pgn"
let_server_rest
for _ in 1 2 3; do
  clock ratings "$walkover" ratings --period 2026-03
done
print_times
echo "The report has $("$walkover" ratings --period 2026-03 --part changes --format csv | tail -n +2 | wc -l) players."
