#!/usr/bin/env bash
# tests/layering_test.sh [ETL]
# Checks that includes point one way between the folders of etl/. First it shows, on a small planted tree, that it can fail.
set -euo pipefail

# What each folder may include. It may also include whatever those may, so cli reaches every folder.
declare -A below=(
  [chess]=''
  [model]=''
  [input]='model'
  [fetch]='input'
  [readers]='chess input'
  [match]='input'
  [rules]='input'
  [rating]='input'
  [db]='input'
  [store]='db'
  [pipeline]='fetch readers match rules rating store'
  [report]='pipeline'
  [web]='report'
  [cli]='web'
)

# may_include FOLDER OTHER
may_include() {
  [[ $1 != "$2" ]] || return 0
  local lower
  for lower in ${below[$1]}; do
    if may_include "$lower" "$2"; then return 0; fi
  done
  return 1
}

# Prints a line for each fault under the folder $1. Every file's own includes are checked, so a header cannot bring in
# for another what that one may not include itself.
faults_in() (
  cd "$1"
  for folder in *; do
    [[ -v below[$folder] ]] || echo "$folder: this is not a known folder; add it to the table in ${0##*/}"
  done
  { grep -rnE '^\s*#\s*include' . || true; } |
    sed -nE 's,^\./(([^/]+)/[^:]+:[0-9]+):[^"<]*(["<])([^">]+).*,\2 \1 \3 \4,p' | LC_ALL=C sort -u |
    while read -r folder place quote header; do
      other=${header%%/*}
      if [[ ! -v below[$folder] || ($quote == '<' && ! -e $header) ]]; then
        continue
      elif [[ $header == *..* || ! -v below[$other] ]]; then
        echo "$place: write the path of $header from etl/"
      elif ! may_include "$folder" "$other"; then
        echo "$place: $folder/ may not include $header"
      fi
    done
)

planted=$(mktemp -d)
trap 'rm -rf "$planted"' EXIT
mkdir -p "$planted"/{model,rules,store/read,stray}
touch "$planted/rules/decide.hpp"
printf '#include %s\n' '"model/date.hpp"' '<vector>' '"rules/decide.hpp"' '<rules/decide.hpp>' '"db/../cli/log.hpp"' \
  >"$planted/store/read/load.cpp"
echo '#include "input/text.hpp"' >"$planted/model/date.hpp"
diff - <(faults_in "$planted") <<END
stray: this is not a known folder; add it to the table in ${0##*/}
model/date.hpp:1: model/ may not include input/text.hpp
store/read/load.cpp:3: store/ may not include rules/decide.hpp
store/read/load.cpp:4: store/ may not include rules/decide.hpp
store/read/load.cpp:5: write the path of db/../cli/log.hpp from etl/
END

etl=${1:-$(dirname "${BASH_SOURCE[0]}")/../etl}
[[ -d $etl/cli ]] || {
  echo "$etl is not the folder etl/" >&2
  exit 1
}
faults=$(faults_in "$etl")
[[ -z $faults ]] || {
  echo "$faults" >&2
  exit 1
}
