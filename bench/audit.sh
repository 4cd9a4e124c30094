#!/usr/bin/env bash
# bench/audit.sh PATH...
# Imports the files into a new private server with default settings, and times every audit: the median of three runs.
set -euo pipefail

: "${1:?give the files to import}"
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# measure OPTION...
measure() {
  for _ in 1 2 3; do
    clock "audit $*" "$walkover" audit "$@"
  done
}

first() { sql "SELECT $1 FROM chess.games GROUP BY 1 ORDER BY count(*) DESC LIMIT 1"; }

clock import "$walkover" import "$@"
let_server_rest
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
print_times
