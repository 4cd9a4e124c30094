#!/usr/bin/env bash
# bench/scale.sh [GAMES]
# Imports so many generated games (2,500,000) and a tenth as many, then adds 10,000 to each and looks some up.
# RUNS is how often the larger import is timed (3).
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

large=${1:-2500000}
small=$((large / 10))
added=10000

for games in "$small" "$large"; do
  generate "$games" >"$scratch/games.pgn"
  for _ in $(seq $((games == small ? 3 : ${RUNS:-3}))); do
    empty_database
    clock "import $games" "$walkover" import "$scratch/games.pgn"
  done
  let_server_rest
  for run in 0 1 2; do
    generate "$added" $((games + run * added)) >"$scratch/$run.pgn"
    clock "add $added to $games" "$walkover" import "$scratch/$run.pgn"
  done
  for part in 2 3 4; do
    IFS='|' read -r game event player < <(sql "SELECT game_id, event_id, white_id FROM chess.games
                                               WHERE game_id = $((games / part))")
    clock "explain in $games" "$walkover" explain "$game"
    clock "a player's games in $games" "$walkover" export --player "$player"
    clock "a crosstable in $games" "$walkover" audit --report crosstable --event "$event"
  done
done

print_times
echo
print_ratio "import $large" "import $small"
print_ratio "add $added to $large" "add $added to $small"
