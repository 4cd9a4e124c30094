#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS [TARGET...]]
# Builds the fuzzers and runs them in turn, each for that much processor time (300). What they learn, their logs and
# any input that breaks a parser stay in build-address/fuzz/TARGET/.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=cmake/sanitize.sh
source cmake/sanitize.sh

seconds=${1:-300}
targets=("${@:2}")
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  say "'$seconds' is no number of seconds; run tests/fuzz/run.sh [SECONDS [TARGET...]]"
  exit 2
fi
((${#targets[@]})) || mapfile -t targets < <(ls tests/fuzz/seeds)
for target in "${targets[@]}"; do
  if [[ ! -d tests/fuzz/seeds/$target ]]; then
    say "There is no target '$target'; name one of the folders in tests/fuzz/seeds."
    exit 2
  fi
done

install_packages procps
build_sanitized address "${targets[@]/%/_fuzzer}"

# fuzz TARGET
fuzz() {
  local work=build-address/fuzz/$1 used
  mkdir -p "$work/corpus"
  # The entropic schedule's bookkeeping takes over half the time for parsers this large, and a short quarantine
  # outlasts one input all the same.
  ASAN_OPTIONS=quarantine_size_mb=32:malloc_context_size=6 UBSAN_OPTIONS=print_stacktrace=1 \
    "build-address/tests/fuzz/$1_fuzzer" -entropic=0 -max_len=4096 -timeout=25 -print_funcs=0 -print_final_stats=1 \
    -artifact_prefix="$work/" "$work/corpus" "tests/fuzz/seeds/$1" >"$work/log" 2>&1 &
  fuzzer=$!
  # libFuzzer's own limit goes by the clock, which says little on a busy machine.
  while used=$(ps -o cputimes= -p "$fuzzer") && ((used < seconds)); do
    sleep 1
  done
  kill -USR1 "$fuzzer" 2>/dev/null || true
  if ! wait "$fuzzer"; then
    tail -n 60 "$work/log" >&2
    say "$1: FAILED; the input and the whole log are in $work"
    return 1
  fi
  awk -v target="$1" -v seconds="$seconds" '
    $3 == "cov:" { edges = $4 }
    /^stat::number_of_executed_units/ { print target ": clean for " seconds " s, " $2 " executions, " edges " edges" }
  ' "$work/log"
}

trap 'kill "${fuzzer-}" 2>/dev/null || true' EXIT
status=0
for target in "${targets[@]}"; do
  fuzz "$target" || status=1
done
exit "$status"
