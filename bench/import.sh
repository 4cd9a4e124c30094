#!/usr/bin/env bash
# bench/import.sh [FILE.pgn]
# Times walkover beside pgn-extract and Scid on an unpacked file, or else on 250,000 generated games. They take turns,
# so that a slow minute of the machine slows them all.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
install_packages pgn-extract scid
PATH=$PATH:/usr/games

file=${1:-$scratch/games.pgn}
(($#)) || generate 250000 >"$file"
{ echo '% The same games in another file.' && cat "$file"; } >"$scratch/copy.pgn"
cat >"$scratch/import.tcl" <<'END'
set base [sc_base create [lindex $argv 0]]
sc_base import $base [lindex $argv 1]
sc_base close $base
exit
END

for _ in $(seq "${RUNS:-3}"); do
  empty_database
  clock 'pgn-extract -r' pgn-extract -r "$file"
  clock 'check --jobs 1' "$walkover" check --jobs 1 "$file"
  clock 'check --jobs 2' "$walkover" check --jobs 2 "$file"
  clock Scid tkscid "$scratch/import.tcl" "$scratch/scid" "$file"
  rm "$scratch"/scid.*
  clock import "$walkover" import "$file"
  let_server_rest
  disk=$(sql "SELECT sum(pg_total_relation_size(oid))::bigint / (SELECT count(*) FROM chess.games)
              FROM pg_class WHERE relnamespace = 'walkover'::regnamespace AND relkind = 'r'")
  clock 'db verify' "$walkover" db verify
  clock reconcile "$walkover" reconcile
  clock 'import of a copy' "$walkover" import "$scratch/copy.pgn"
done

print_times
echo
print_ratio Scid import
print_ratio 'pgn-extract -r' 'check --jobs 1'
print_ratio 'check --jobs 1' 'check --jobs 2'
print_ratio 'import of a copy' import
print_ratio 'db verify' import
print_ratio reconcile import
printf '%-52s %4d\n' 'bytes of disk a game' "$disk"
