#!/usr/bin/env bash
# tests/manual_test.sh PROGRAM PAGE
# Runs the commands of a page's console blocks in one shell, with a new private server, and compares what they print
# with the page. On the page, … stands for any text within a line, and alone for any lines.
# A block that follows a line such as <!-- file: job.yaml --> is first saved under that name.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/..
scratch=$(mktemp -d)
PATH=$(dirname "$1"):$PATH
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
# A page may move on to a second home.
trap 'walkover db stop --quiet; WALKOVER_HOME=$scratch/home walkover db stop --quiet; rm -rf "$scratch"' EXIT
mapfile -t lines < <(awk '/^```/ { shown = /console/; next } shown' "$2")
cp -r "$root/config" "$root/examples" "$root/docs" "$scratch"
awk -v folder="$scratch" '
  /^<!-- file: / { file = folder "/" $3; next }
  /^```/ { if (inside) file = ""; inside = !inside; next }
  inside && file { print >file }' "$2"
cd "$scratch"

# As the real one, once it has built.
cat >run <<'END'
#!/bin/sh
[ $# -gt 0 ] || { walkover import examples && echo && set -- audit; }
exec walkover "$@"
END
chmod +x run

command='' pattern='' tried=0
try() {
  [[ -n $command ]] || return 0
  local status=0
  eval "$command" >"$scratch/said" 2>&1 </dev/null || status=$?
  # shellcheck disable=SC2053 # It is a pattern.
  if ((status != 0)) || [[ $(sed 's/ *$//' "$scratch/said") != ${pattern%$'\n'} ]]; then
    printf '$ %s\nexits with %s and prints\n%s\n' "$command" "$status" "$(<"$scratch/said")" >&2
    exit 1
  fi
  ((++tried))
}

for line in "${lines[@]}"; do
  if [[ $line == '$ '* ]]; then
    try
    command=${line:2} pattern=
  elif [[ $line == … ]]; then
    pattern+='*'
  else
    pattern+=$(sed 's/[][*?\\+@!()|]/\\&/g; s/…/*([^\n])/g' <<<"$line")$'\n'
  fi
done
try
((tried > 0))
