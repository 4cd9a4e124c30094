#!/usr/bin/env bash
# tests/store/releases/keep.sh
# Stores examples/, a held game and a ruling, and keeps the database and what its views show under the built version.
# Run it for a release that has a new migration. What it wrote is never edited.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
PATH=$here/../../../build:$PATH
scratch=$(mktemp -d)
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
trap 'walkover db stop --quiet; rm -rf "$scratch"' EXIT
kept=$here/$(walkover --version | cut -d ' ' -f 2)
mkdir "$kept"
cp -r "$here/../../../examples" "$kept/inbox"
printf '[%s]\n' 'Event "Club night"' 'Date "2026.04.02"' 'White "Oak, Ola"' 'Black "Pine, Pia"' 'Result "1-0"' \
  >"$kept/inbox/club.pgn"
printf '\n1. d4 1-0\n' >>"$kept/inbox/club.pgn"

sql() { walkover db shell --quiet -- -qAtc "$1"; }

walkover import "$kept/inbox" --quiet
sql "UPDATE walkover.sources SET path = regexp_replace(path, '.*/', '/inbox/')"
walkover decide "$(sql "SELECT game_id FROM chess.games WHERE reason = 'disputed'")" --result 1-0 --who 'R. Hale' \
  --why 'both scoresheets show the mate' >/dev/null

# Plain statements, without the lines that only psql understands.
pg_dump --no-owner --inserts "$(walkover db url)" | grep -v -e '^[\]' -e '^--' -e '^$' >"$kept/database.sql"
for view in games player_rounds events players sources claims findings rulings changes; do
  sql "SELECT to_jsonb(v) - 'imported_at' - 'decided_at' - 'changed_at' FROM chess.$view v" >"$kept/$view.jsonl"
done
