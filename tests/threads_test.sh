#!/usr/bin/env bash
# tests/threads_test.sh PROGRAM GENERATOR
# Takes every path that runs on several threads, with enough games for the work to be shared out. The result must be
# that of one thread. CI also runs this under ThreadSanitizer.
set -euo pipefail

walkover=$1
examples=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../examples
scratch=$(mktemp -d)
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
trap 'kill "${server-}" 2>/dev/null || true; "$walkover" db stop --quiet; rm -rf "$scratch"' EXIT
cd "$scratch"

mkdir inbox
cp "$examples"/* inbox
# Small files are read ahead on other threads, so every table format is here.
mkdir tables
cp -r "$examples"/../tests/fuzz/seeds/{tables,native,workbook,trf} tables
"$2" 3000 >inbox/opens.pgn
# Names and events are shared out by the thousand, and the second file must be matched with what is stored.
awk 'function word(n, text, i) { for (i = 0; i < 5; i++) { text = text substr("badegilomursa", n % 6 * 2 + 1, 2); n = int(n / 6) }; return text }
BEGIN { for (i = 0; i < 4500; i++)
  printf "[Event \"Cup %s\"]\n[Date \"2025.01.%02d\"]\n[Round \"%d\"]\n[White \"Å%s, Ann\"]\n[Black \"Bir%s, Bo\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n",
    word(int(i / 3)), i % 3 + 1, i % 3 + 1, word(i * 1291 % 7776), word(i * 2503 % 7776) }' | gzip >inbox/cups.pgn.gz
{ echo '% The same games again.' && awk '/^.Event / && NR > 9000 { exit } 1' inbox/opens.pgn; } >again.pgn

import_with() {
  "$walkover" db shell --quiet -- -qc 'DROP SCHEMA IF EXISTS chess, walkover CASCADE' 2>/dev/null
  "$walkover" import --quiet --jobs "$1" inbox
  "$walkover" import --quiet --jobs "$1" again.pgn
  "$walkover" export --quiet --format csv
}
for jobs in 1 4; do
  "$walkover" check --jobs "$jobs" --format json tables >"tables-$jobs.json" 2>/dev/null || (($? == 3))
done
cmp tables-1.json tables-4.json
import_with 1 >one.csv
import_with 4 >four.csv
cmp one.csv four.csv
(($(wc -l <four.csv) > 7500))

# The audit's queries run on several connections.
"$walkover" audit --quiet --html audit.html
grep -q '</html>' audit.html

# The site answers on several threads, and reads an upload on another.
mkfifo said
"$walkover" serve --port 0 --quiet >said &
server=$!
read -r address <said
origin=${address%%/\?*}
ask() { curl --silent --show-error --fail --noproxy '*' --cookie cookies --header "Origin: $origin" "$@"; }
ask --cookie-jar cookies --output /dev/null "$address"
site=$origin$(awk '$6 == "walkover" { sub("/$", "", $3); print $3 }' cookies)
{ echo '% The same games from an upload.' && gunzip <inbox/cups.pgn.gz; } >upload.pgn
upload=$(ask --form file=@upload.pgn --output /dev/null --write-out '%{redirect_url}' "$site/upload")
pages=()
for page in "$site"/{,review,events/1,players/1,audit,games/1} "$upload" "$upload"; do
  ask --output /dev/null "$page" &
  pages+=($!)
done
for page in "${pages[@]}"; do
  wait "$page"
done
for _ in {1..600}; do
  ask "$upload" >upload.html
  grep -qi 'refresh' upload.html || break
  sleep 0.2
done
grep -q 'Checked, not yet imported' upload.html
