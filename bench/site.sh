#!/usr/bin/env bash
# bench/site.sh [GAMES]
# Stores so many generated games (2,500,000), contradicts some thousands of them, and times the pages of `serve`.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
install_packages curl

games=${1:-2500000}
generate "$games" >"$scratch/games.pgn"
head -n 300000 "$scratch/games.pgn" | sed 's/1-0/0-1/' >"$scratch/other.pgn"
"$walkover" import "$scratch/games.pgn" >/dev/null 2>&1
"$walkover" import "$scratch/other.pgn" >/dev/null 2>&1 || (($? == 3)) # Its last game is cut short.
let_server_rest
echo "Games on hold: $(sql "SELECT count(*) FROM chess.games WHERE rated = 'hold'")"

exec 3< <(exec "$walkover" serve --port 0 --quiet)
site=$!
read -r address <&3

# page LABEL PATH: the median and the longest of nine requests
page() {
  for _ in $(seq 9); do
    curl --fail --silent --noproxy '*' --output /dev/null --write-out '%{time_total}\n' \
      "${address%%/\?*}$2&${address##*\?}"
  done | sort -n | awk -v label="$1" '{ ms[NR] = $1 * 1000 } END { printf "%-32s %5d ms %5d ms\n", label, ms[5], ms[9] }'
}

IFS='|' read -r event player name < <(sql "SELECT event_id, white_id, split_part(white, ',', 1) FROM chess.games
                                           WHERE game_id = $((games / 2))")
held=$(sql "SELECT min(game_id) FROM chess.games WHERE rated = 'hold'")
page "to do" "/?"
page queue "/review?"
page "an item of the queue" "/games/$held?queue=records_disagree"
page event "/events/$event?"
page player "/players/$player?"
page "all events" "/events?"
page "all players" "/players?"
page "decisions" "/decisions?"
page "search for a name" "/search?q=${name// /+}"
page "search that finds nothing" "/search?q=qqqzzz"
kill "$site"
