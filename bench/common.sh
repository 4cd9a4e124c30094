# shellcheck shell=bash
# Sourced by the benchmarks: builds walkover, and gives them a scratch folder, a private server with default settings,
# and a stopwatch.

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/..
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"
install_packages time
"$root/run" --version >/dev/null
walkover=$root/build/walkover

# Not /tmp, which many systems keep in memory.
scratch=$(mktemp -d -p "${TMPDIR:-/var/tmp}")
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
trap '"$walkover" db stop --quiet; rm -rf "$scratch"' EXIT

sql() { "$walkover" db shell --quiet -- -qAtc "$1"; }

# generate GAMES [EARLIER]
generate() {
  cmake --build "$root/build" --target generate_pgn >/dev/null
  "$root/build/bench/generate_pgn" "$@"
}

# Lets the server finish what the last command left it, so that the next is timed alone.
let_server_rest() {
  sql 'VACUUM ANALYZE'
  sql CHECKPOINT
  sync
}

empty_database() {
  sql 'DROP SCHEMA IF EXISTS chess, walkover CASCADE' 2>/dev/null
  let_server_rest
}

# clock LABEL COMMAND...: adds a run's time and peak memory to those under the label. Rejected records are no failure.
clock() {
  local label=$1
  shift
  if ! { /usr/bin/time -qo "$scratch/time" -f '%e %M' "$@" >/dev/null 2>"$scratch/said" || (($? == 3)); }; then
    tail "$scratch/said" >&2
    exit 1
  fi
  printf '%s\t%s\n' "$label" "$(<"$scratch/time")" >>"$scratch/runs"
}

runs_of() { awk -F '\t' -v label="$1" '$1 == label { print $2 }' "$scratch/runs"; }
median() { runs_of "$1" | sort -n | awk '{ seconds[NR] = $1 } END { print seconds[int((NR + 1) / 2)] }'; }

# Each label's median time and greatest peak memory.
print_times() {
  local label
  awk -F '\t' '!seen[$1]++ { print $1 }' "$scratch/runs" | while IFS= read -r label; do
    runs_of "$label" | awk -v label="$label" -v seconds="$(median "$label")" '
      $2 > peak { peak = $2 }
      END { printf "%-52s %7.2f s %5d MB\n", label, seconds, peak / 1024 }'
  done
}

# print_ratio LABEL OTHER: how many times as long the first takes
print_ratio() {
  awk -v a="$(median "$1")" -v b="$(median "$2")" -v label="$1 / $2" 'BEGIN { printf "%-52s %7.2f\n", label, a / b }'
}
