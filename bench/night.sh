#!/usr/bin/env bash
# bench/night.sh FILE.pgn
# Cuts a PGN file into 10,000, imports them by a job, and times the nights on which none of them has changed.
set -euo pipefail

file=${1:?give an unpacked PGN file of 10,000 games or more}
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

mkdir "$scratch/inbox"
awk -v folder="$scratch/inbox" -v games="$(grep -ac '^\[Event ' "$file")" '
  /^\[Event / { next_name = sprintf("%s/%05d.pgn", folder, seen++ * 10000 / games) }
  next_name != name { close(name); name = next_name }
  name { print > name }' "$file"
echo 'sources: inbox' >"$scratch/job.yaml"

clock 'first night' "$walkover" run "$scratch/job.yaml"
let_server_rest
for _ in 1 2 3; do
  clock 'unchanged night' "$walkover" run "$scratch/job.yaml"
done
print_times
