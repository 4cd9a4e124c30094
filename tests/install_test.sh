#!/usr/bin/env bash
# tests/install_test.sh BUILD
# Installs into a scratch folder, and uses what is there as a user would. Then builds the Debian package and lints it.
set -euo pipefail

scratch=$(mktemp -d)
usr=$scratch/usr
export WALKOVER_HOME=$scratch/home PATH=$usr/bin:$PATH
unset WALKOVER_DB
trap 'walkover db stop --quiet; rm -rf "$scratch"' EXIT
DESTDIR=$scratch cmake --install "$1" --prefix /usr >/dev/null
build=$(readlink -f "$1")
cd "$scratch"

# expect WHAT EXPECTED ACTUAL
expect() {
  [[ $3 == "$2" ]] || {
    printf '%s: expected\n%s\nbut got\n%s\n' "$1" "$2" "$3" >&2
    exit 1
  }
}

cp -r "$usr/share/walkover/examples" inbox
touch -d yesterday inbox/*
cp "$usr/share/walkover/config/job.yaml" .
walkover run job.yaml --quiet
expect 'rated games' 9 "$(grep -c '^\[Event ' out/rated.pgn)"
walkover rules check "$usr/share/walkover/config/rules/fide.yaml" >/dev/null
expect units 'walkover.service walkover.timer' "$(cd "$usr/lib/systemd/system" && echo *)"

expect 'faults in the manual page' '' "$(zcat "$usr/share/man/man1/walkover.1.gz" | groff -man -ww -z 2>&1)"
zcat "$usr/share/man/man1/walkover.1.gz" | groff -man -Tascii -P-cbou >manual.txt
grep -q -- '--rating-result SCORE' manual.txt

# shellcheck source=/dev/null
source "$usr/share/bash-completion/completions/walkover"
in_bash() {
  COMP_WORDS=(walkover "$@") COMP_CWORD=$#
  _walkover
  echo "${COMPREPLY[*]}"
}
expect bash 'explain export' "$(in_bash ex)"
expect bash 'status shell stop' "$(in_bash --quiet db s)"
expect bash --rating-result "$(in_bash decide 3 --rati)"
expect bash jsonl "$(in_bash export --format = j)"
expect 'bash, which offers files itself' '' "$(in_bash import inb)"

# Types a line and a tab into a real zsh, and prints what the line has become.
in_zsh() {
  # shellcheck disable=SC2016 # zsh expands these.
  FOLDER=$usr/share/zsh/vendor-completions LINE=$1 zsh -fc '
    zmodload zsh/zpty
    zpty shell zsh -f
    zpty -w shell "fpath+=(\$FOLDER); autoload compinit; compinit -uD; show() { print -r -- \$BUFFER >line; exit }"
    zpty -w shell "zle -N show; bindkey -e; bindkey ^X show; print REA\DY"
    zpty -r shell said "*READY*"
    zpty -wn shell "$LINE"$'"'\t\C-x'"'
    zpty -r shell >/dev/null
    cat line'
}
expect zsh 'walkover db status ' "$(in_zsh 'walkover db sta')"
expect zsh 'walkover export --format jsonl ' "$(in_zsh 'walkover export --format j')"
expect zsh 'walkover decide 3 --withdraw ' "$(in_zsh 'walkover decide 3 --with')"
expect zsh 'walkover run job.yaml ' "$(in_zsh 'walkover run jo')"

expect 'the version in the changelog' "$(walkover --version)" \
  "$(zcat "$usr/share/doc/walkover/changelog.gz" | sed -nE '1s/ \((.*)\).*/ \1/p')"
if command -v dpkg >/dev/null; then
  (umask 002 && cpack --config "$build/CPackConfig.cmake" -B package >/dev/null)
  lintian --allow-root --profile debian --fail-on error,warning package/walkover_*.deb
fi
