#!/usr/bin/env bash
# bench/files.sh FILE.pgn
# Cuts a PGN file into 10,000, and times their import beside that of the one file. Then times the nights on which a job
# finds that none of them has changed.
set -euo pipefail

file=${1:?give an unpacked PGN file of 10,000 games or more}
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

mkdir "$scratch/inbox"
awk -v folder="$scratch/inbox" -v games="$(grep -ac '^\[Event ' "$file")" '
  /^\[Event / { next_name = sprintf("%s/%05d.pgn", folder, seen++ * 10000 / games) }
  next_name != name { close(name); name = next_name }
  name { print > name }' "$file"
printf 'sources: inbox\nrest_seconds: 0\n' >"$scratch/job.yaml"

for _ in $(seq "${RUNS:-3}"); do
  empty_database
  clock 'one file' "$walkover" import "$file"
  empty_database
  clock '10,000 files' "$walkover" import "$scratch/inbox"
  let_server_rest
  clock 'unchanged night' "$walkover" run "$scratch/job.yaml"
done
print_times
echo
print_ratio '10,000 files' 'one file'
