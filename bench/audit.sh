#!/usr/bin/env bash
# bench/audit.sh PATH...
# Imports the files into a new private server with default settings, and times every audit: the median of three runs.
set -euo pipefail

: "${1:?give the files to import}"
walkover=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../build/walkover
scratch=$(mktemp -d)
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
trap '"$walkover" db stop 2>/dev/null; rm -rf "$scratch"' EXIT

# measure OPTION...
measure() {
  for _ in 1 2 3; do
    /usr/bin/time -qo "$scratch/time" -f %e "$walkover" audit "$@" >/dev/null 2>"$scratch/errors" ||
      { cat "$scratch/errors" >&2 && exit 1; }
    cat "$scratch/time"
  done | sort -n | awk -v label="audit $*" 'NR == 2 { printf "%-48s %5.2f s\n", label, $1 }'
}

first() { "$walkover" db shell -- -Atc "SELECT $1 FROM chess.games GROUP BY 1 ORDER BY count(*) DESC LIMIT 1"; }

"$walkover" import "$@" >/dev/null 2>&1 || (($? == 3))
# Otherwise the first runs would share the machine with autovacuum.
"$walkover" db shell -- -qc 'VACUUM ANALYZE' -c CHECKPOINT
event=$(first event_id)

measure
measure --from 2000 --to 2010-06
measure --player "$(first white_id)"
measure --federation ENG
measure --html -
measure --html - --event "$event"
"$walkover" audit --list --format csv | tail -n +2 | while IFS=, read -r option name _; do
  if [[ $name == crosstable ]]; then
    measure "--$option" "$name" --event "$event"
  else
    measure "--$option" "$name"
  fi
done
