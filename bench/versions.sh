#!/usr/bin/env bash
# bench/versions.sh
# Imports a hundred versions of one report of 40 players and 9 rounds, each with one more result corrected.
set -euo pipefail
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# report CORRECTIONS
report() {
  awk -v corrections="$1" '
    function name(n) { return substr("BDFGKLMNPR", n % 10 + 1, 1) "a" substr("lmnr", int(n / 10) + 1, 1) "wood, Ann" }
    BEGIN {
      print "Event;Date;Round;White;Black;Result"
      for (round = 1; round <= 9; ++round) for (board = 0; board < 20; ++board) {
        printf "Heron Cup;2026-03-%02d;%d;%s;%s;%s\n", round, round, name(board), name(20 + (board + round) % 20),
          ++games <= corrections ? "1/2-1/2" : games % 2 ? "1-0" : "0-1"
      }
    }'
}

empty_database
for version in $(seq 100); do
  report "$version" >"$scratch/report.csv"
  case $version in
    8 | 9 | 10) label="versions 8 to 10" ;;
    98 | 99 | 100) label="versions 98 to 100" ;;
    *) label="the other versions" ;;
  esac
  clock "$label" "$walkover" import "$scratch/report.csv"
done
print_times
