#!/usr/bin/env bash
# bench/pages.sh FOLDER
# Times the import of a web site that is saved in a folder, beside xmllint, which only parses its pages.
set -euo pipefail

folder=${1:?give a folder with the pages of a site}
# shellcheck source=bench/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
install_packages libxml2-utils

find "$folder" -type f \( -iname '*.htm*' -o -iname '*.php' \) -print0 >"$scratch/pages"
for _ in $(seq "${RUNS:-5}"); do
  empty_database
  clock xmllint xargs -0 -a "$scratch/pages" xmllint --html --noout
  clock check "$walkover" check "$folder"
  clock import "$walkover" import "$folder"
done
print_times
echo
print_ratio check xmllint
print_ratio import xmllint
