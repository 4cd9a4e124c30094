#!/usr/bin/env bash
# bench/export.sh FILE.pgn
# Imports the file into a new private server, then times each export. The memory is walkover's own: constant means
# that all the games take no more than one event's.
set -euo pipefail

file=${1:?give a PGN file, packed or not}
walkover=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../build/walkover
scratch=$(mktemp -d)
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
trap '"$walkover" db stop 2>/dev/null; rm -rf "$scratch"' EXIT

# measure OPTION...: the run with the median time of three
measure() {
  for _ in 1 2 3; do
    /usr/bin/time -qo "$scratch/time" -f '%e %U %M' "$walkover" export "$@" 2>"$scratch/said" | wc -c >"$scratch/bytes"
    echo "$(<"$scratch/time") $(<"$scratch/bytes") $(awk 'NR == 1 { print $3 + 0 }' "$scratch/said")"
  done | sort -n | awk -v label="export $*" 'NR == 2 {
    printf "%-24s %7d games %6.2f s, %5.2f s of it computing %4d MB of memory %6.1f MB written\n",
           label, $5, $1, $2, $3 / 1024, $4 / 1048576 }'
}

"$walkover" import "$file" >/dev/null 2>&1 || (($? == 3))
measure --event 1
measure --format pgn
measure --rated
measure --format csv
measure --format jsonl
