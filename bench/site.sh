#!/usr/bin/env bash
# bench/site.sh [GAMES]
# bench/site.sh --db URL
# Times every kind of page of `serve`. The first form stores so many generated games (2,500,000), contradicts some
# thousands of them, and makes a register and a rating list. The second only reads the database that it is given, and
# leaves out the pages for which that has nothing to show.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
install_packages curl

fill_database() {
  local month
  generate "$1" >"$scratch/games.pgn"
  head -n 300000 "$scratch/games.pgn" | sed 's/1-0/0-1/' >"$scratch/other.pgn"
  "$walkover" import "$scratch/games.pgn" >/dev/null 2>&1
  "$walkover" import "$scratch/other.pgn" >/dev/null 2>&1 || (($? == 3)) # Its last game is cut short.
  sql "COPY (SELECT player_id AS id, name FROM chess.players ORDER BY 1 LIMIT 5000) TO STDOUT CSV HEADER" >"$scratch/members.csv"
  "$walkover" members import --quiet "$scratch/members.csv" >/dev/null
  month=$(sql "SELECT to_char(max(played_on) - interval '1 year', 'YYYY-MM') FROM chess.games")
  "$walkover" lists create Benchmark --quiet --system elo --from "$month" >/dev/null
  "$walkover" lists publish Benchmark --quiet --leave-out-held --period "$month" >/dev/null
  let_server_rest
}

if [[ ${1:-} == --db ]]; then
  export WALKOVER_DB=$2
  trap 'rm -rf "$scratch"' EXIT
  serve_options=(--read-only)
else
  fill_database "${1:-2500000}"
  serve_options=()
fi
sql "SELECT count(*) || ' games, of which ' || count(*) FILTER (WHERE rated = 'hold') || ' are on hold' FROM chess.games"

# first_ready_and_again PATH: asks a new site for a page, and gives three times in seconds: for the first answer, until
# the page is there, and for one more request. A slow page is first answered with 202, and is then kept until the
# database changes.
first_ready_and_again() {
  local site address status seconds start
  exec 3< <(exec "$walkover" serve --port 0 --quiet "${serve_options[@]}" 2>"$scratch/said")
  site=$!
  read -r address <&3 || { cat "$scratch/said" >&2 && exit 1; }
  ask() {
    read -r status seconds < <(curl --silent --max-time 120 --noproxy '*' --output /dev/null \
      --write-out '%{http_code} %{time_total}\n' "${address%%/\?*}$1&${address##*\?}")
    [[ $status == 20[02] ]] || { kill "$site" && echo "The page $1 failed." >&2 && exit 1; }
  }
  start=$EPOCHREALTIME
  ask "$1"
  printf '%s ' "$seconds"
  if ((status == 202)); then
    while ((status == 202)); do ask "$1"; done
    seconds=$(awk -v start="$start" -v now="$EPOCHREALTIME" 'BEGIN { print now - start }')
  fi
  printf '%s ' "$seconds"
  ask "$1"
  echo "$seconds"
  kill "$site"
}

# page LABEL PATH: the medians of three tries
page() {
  local column milliseconds=()
  for _ in 1 2 3; do first_ready_and_again "$2"; done >"$scratch/times"
  for column in 1 2 3; do
    milliseconds+=("$(cut -d ' ' -f "$column" "$scratch/times" | sort -n | awk 'NR == 2 { printf "%d", $1 * 1000 }')")
  done
  printf '%-32s %6d ms %6d ms %6d ms\n' "$1" "${milliseconds[@]}"
}

IFS='|' read -r game event player opponent name year < <(sql "
  SELECT game_id, event_id, white_id, black_id, split_part(white, ',', 1), extract(year FROM played_on) FROM chess.games
  WHERE game_id >= (SELECT max(game_id) / 2 FROM walkover.pairings) ORDER BY game_id LIMIT 1")
IFS='|' read -r held code < <(sql "SELECT game_id, code FROM chess.review_queue WHERE game_id IS NOT NULL LIMIT 1") || true
IFS='|' read -r file run < <(sql "SELECT source_id, run_id FROM chess.sources ORDER BY records DESC LIMIT 1")
other_event=$(sql "SELECT min(event_id) FROM chess.events")
list=$(sql "SELECT min(list_id) FROM walkover.lists")

printf '%-32s %9s %9s %9s\n' page answer ready again
page "to do" "/?"
page "the queue" "/review?"
if [[ $held ]]; then
  page "the queue for one problem" "/review?code=$code"
  page "a question" "/games/$held?queue=$code"
fi
page "a game" "/games/$game?"
page "all events" "/events?"
page "an event" "/events/$event?"
page "changing an event" "/events/$event/change?"
page "two events" "/compare/events?one=$event&other=$other_event"
page "all players" "/players?"
page "a player" "/players/$player?"
page "changing a player" "/players/$player/change?"
page "two players" "/compare/players?one=$player&other=$opponent"
page "search for a name" "/search?q=${name// /+}"
page "search that finds nothing" "/search?q=qqqzzz"
page "the register" "/members?"
page "choosing a member" "/players/$player/member?"
page "decisions" "/decisions?"
page "all imports" "/runs?"
page "the largest import" "/runs/$run?"
page "all files" "/sources?"
page "the largest file" "/sources/$file?"
page "adding results" "/upload?"
page "all lists" "/lists?"
page "creating a list" "/lists/new?"
if [[ $list ]]; then
  page "a list's preview" "/lists/$list?"
  page "a list's differences" "/lists/$list/diff?"
  page "a statement" "/lists/$list/statement?player=$(sql "SELECT max(player_id) FROM walkover.list_players WHERE list_id = $list")"
fi
page "players not in the register" "/members/unmatched?"
page "similar names" "/players/similar?"
page "the audit of an event" "/audit?event=$event"
page "the audit of a year" "/audit?year=$year"
page "the whole audit" "/audit?"
page "the games of a bar" "/audit/games?pgn=1&by=round&value=1"
page "a report of the audit" "/audit/report?name=repeat-no-shows"
