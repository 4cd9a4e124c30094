#!/usr/bin/env bash
# bench/night.sh FILE.pgn
# Cuts a PGN file into 10,000, imports them by a job, and times the nights on which none of them has changed.
set -euo pipefail

file=${1:?give an unpacked PGN file of 10,000 games or more}
walkover=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../build/walkover
scratch=$(mktemp -d)
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
trap '"$walkover" db stop --quiet; rm -rf "$scratch"' EXIT

mkdir "$scratch/inbox"
awk -v folder="$scratch/inbox" -v games="$(grep -ac '^\[Event ' "$file")" '
  /^\[Event / { next_name = sprintf("%s/%05d.pgn", folder, seen++ * 10000 / games) }
  next_name != name { close(name); name = next_name }
  name { print > name }' "$file"
echo 'sources: inbox' >"$scratch/job.yaml"

for night in first unchanged unchanged unchanged; do
  /usr/bin/time -qo "$scratch/time" -f "$night night: %e s, %M kB" "$walkover" run "$scratch/job.yaml" --quiet \
    2>/dev/null || (($? == 3))
  cat "$scratch/time"
done
