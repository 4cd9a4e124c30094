#!/usr/bin/env bash
# tests/without_reports.sh PROGRAM [ARGS...]
# Runs a sanitized program, and fails if it or any of its children made a report. A test may well ignore a child's
# standard error, or expect the very exit status that a sanitizer gives.
set -euo pipefail

reports=$(mktemp -d)
trap 'rm -rf "$reports"' EXIT
chmod 1777 "$reports" # A child may run as another user.
install -m 644 "$(dirname "$0")/leaks.supp" "$reports"

export ASAN_OPTIONS=log_path=$reports/report:detect_leaks=1:detect_stack_use_after_return=1:handle_abort=1
export LSAN_OPTIONS=suppressions=$reports/leaks.supp:print_suppressions=0
export TSAN_OPTIONS=log_path=$reports/report
export UBSAN_OPTIONS=log_path=$reports/report:print_stacktrace=1

status=0
"$@" || status=$?
if grep -rqE 'ERROR: |runtime error: |: ThreadSanitizer' "$reports"; then
  cat "$reports"/* >&2
  exit 1
fi
exit "$status"
