#!/usr/bin/env bash
# packaging/changelog.sh CHANGELOG.md MAINTAINER OUTPUT
# Writes the changelog in Debian's form. Each release in CHANGELOG.md has a heading such as `## 0.2.0 (2027-01-02)`,
# and under it headings of the third level with lists.
set -euo pipefail

maintainer=$2 day='' item=''

end_item() {
  [[ -z $item ]] || sed -E 's/\[([^]]*)\]\([^)]*\)/\1/g; s/\*\*//g' <<<"$item" | fold -s -w 74 |
    sed 's/ *$//; 1s/^/    - /; 2,$s/^/      /'
  item=''
}

end_release() {
  end_item
  [[ -z $day ]] || printf '\n -- %s  %s\n\n' "$maintainer" "$(date -u -R -d "$day")"
}

{
  while IFS= read -r line; do
    if [[ $line =~ ^##\ ([0-9.]+)\ \((.*)\)$ ]]; then
      version=${BASH_REMATCH[1]} next_day=${BASH_REMATCH[2]}
      end_release
      day=$next_day
      printf 'walkover (%s) unstable; urgency=medium\n\n' "$version"
    elif [[ $line == '### '* ]]; then
      end_item
      printf '  * %s:\n' "${line:4}"
    elif [[ $line == '- '* ]]; then
      end_item
      item=${line:2}
    elif [[ -n $item && $line == '  '* ]]; then
      item+=${line:1}
    fi
  done <"$1"
  end_release
} >"$3"
