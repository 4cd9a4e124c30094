#!/usr/bin/env bash
# bench/export.sh FILE.pgn
# Imports the file into a new private server, then times each export. The memory is walkover's own: constant means
# that all the games take no more than one event's.
set -euo pipefail

file=${1:?give a PGN file, packed or not}
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# measure OPTION...
measure() {
  for _ in 1 2 3; do
    clock "export $*" "$walkover" export "$@"
  done
}

clock import "$walkover" import "$file"
let_server_rest
measure --event 1
measure --format pgn
measure --rated
measure --format csv
measure --format jsonl
print_times
