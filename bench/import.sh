#!/usr/bin/env bash
# bench/import.sh FILE.pgn
# Times walkover beside pgn-extract (Debian's package), each import into a new private server with default settings.
set -euo pipefail

file=${1:?give an unpacked PGN file}
walkover=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../build/walkover
scratch=$(mktemp -d)
export WALKOVER_HOME=$scratch/home PATH=$PATH:/usr/games
unset WALKOVER_DB
trap '"$walkover" db stop 2>/dev/null; rm -rf "$scratch"' EXIT

empty_database() {
  "$walkover" db shell -- -qc 'DROP SCHEMA IF EXISTS chess, walkover CASCADE' -c CHECKPOINT 2>/dev/null
}

# measure LABEL PREPARATION COMMAND...: the run with the median time of three
measure() {
  local label=$1 prepare=$2
  shift 2
  for _ in 1 2 3; do
    "$prepare"
    /usr/bin/time -qo "$scratch/time" -f '%e %M' "$@" >/dev/null 2>&1 || (($? == 3))
    cat "$scratch/time"
  done | sort -n | awk -v label="$label" 'NR == 2 { printf "%-28s %6.2f s %5d MB\n", label, $1, $2 / 1024 }'
}

measure 'pgn-extract -r' true pgn-extract -r "$file"
measure 'walkover check --jobs 1' true "$walkover" check --jobs 1 "$file"
measure 'walkover check' true "$walkover" check "$file"
measure 'walkover import' empty_database "$walkover" import "$file"
measure 'walkover reconcile' true "$walkover" reconcile
"$walkover" db shell -- -Atc "SELECT sum(pg_total_relation_size(oid))::bigint / (SELECT count(*) FROM chess.games)
  || ' bytes a game' FROM pg_class WHERE relnamespace = 'walkover'::regnamespace AND relkind = 'r'"
