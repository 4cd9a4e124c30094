#!/usr/bin/env bash
# tests/store/releases/keep.sh [FOLDER [PROGRAM_FOLDER]]
# Stores examples/, a held game, a ruling and two merges, and keeps the database and what its views show in FOLDER, by
# default named after the version. Run it for a release that has a new migration. What it wrote is never edited.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
PATH=${2:-$here/../../../build}:$PATH
scratch=$(mktemp -d)
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
trap 'walkover db stop --quiet; rm -rf "$scratch"' EXIT
kept=$here/${1:-$(walkover --version | cut -d ' ' -f 2)}
mkdir "$kept"
cp -r "$here/../../../examples" "$kept/inbox"

# game FILE EVENT DATE ROUND WHITE BLACK MOVES
game() {
  printf '[%s "%s"]\n' Event "$2" Date "$3" Round "$4" White "$5" Black "$6" Result 1-0 >"$kept/inbox/$1"
  printf '\n%s 1-0\n' "$7" >>"$kept/inbox/$1"
}
game club.pgn 'Club night' 2026.04.02 '?' 'Oak, Ola' 'Pine, Pia' '1. d4'
game cup.pgn 'Club cup' 2026.05.07 1 'Oak, Ola' 'Rowan, Rolf' '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6'
game final.pgn 'Final evening' 2026.05.14 2 'Ekholm, Ola' 'Pine, Pia' '1. c4 e6 2. g3 d5 3. Bg2 Nf6'

sql() { walkover db shell --quiet -- -qAtc "$1"; }

walkover import "$kept/inbox" --quiet
sql "UPDATE walkover.sources SET path = regexp_replace(path, '.*/', '/inbox/')"
walkover decide "$(sql "SELECT game_id FROM chess.games WHERE reason = 'disputed'")" --result 1-0 --who 'R. Hale' \
  --why 'both scoresheets show the mate' >/dev/null
mapfile -t events < <(sql "SELECT event_id FROM chess.events WHERE name IN ('Club cup', 'Final evening')")
walkover events merge "${events[@]}" >/dev/null
mapfile -t players < <(sql "SELECT player_id FROM chess.players WHERE name LIKE '%, Ola'")
walkover players merge "${players[@]}" >/dev/null

# Plain statements, without the lines that only psql understands.
pg_dump --no-owner --inserts "$(walkover db url)" | grep -v -e '^[\]' -e '^--' -e '^$' >"$kept/database.sql"
for view in games player_rounds events players sources claims findings rulings changes; do
  sql "SELECT to_jsonb(v) - 'imported_at' - 'decided_at' - 'changed_at' FROM chess.$view v" >"$kept/$view.jsonl"
done
