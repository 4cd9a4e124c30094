#!/usr/bin/env bash
# tests/store/releases/keep.sh [FOLDER [PROGRAM_FOLDER]]
# Stores invented events with one of each kind of decision, and keeps the database and what its views show in FOLDER,
# which is named after the version by default. Run it for a release that has a new migration. What it wrote is never
# edited.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=$(readlink -f "$here/../../..")
PATH=${2:-$root/build}:$PATH
scratch=$(mktemp -d)
export WALKOVER_HOME=$scratch/home
unset WALKOVER_DB
trap 'walkover db stop --quiet; rm -rf "$scratch"' EXIT
kept=$here/${1:-$(walkover --version | cut -d ' ' -f 2)}
mkdir "$kept" "$kept/config"
cp -r "$root/examples" "$kept/inbox"
cp "$root"/docs/club/{january,february,march}.csv "$kept/inbox"
cp "$root"/docs/club/{register,opening}.csv "$root"/config/{job,matching,ratings,vocabulary}.yaml "$kept/config"
cp "$root/config/rules/ecf.yaml" "$kept/config/rules.yaml"
cp "$root/config/profiles/results.yaml" "$kept/config/profile.yaml"

# game FILE EVENT DATE ROUND WHITE BLACK MOVES
game() {
  printf '[%s "%s"]\n' Event "$2" Date "$3" Round "$4" White "$5" Black "$6" Result 1-0 >>"$kept/inbox/$1"
  printf '\n%s 1-0\n\n' "$7" >>"$kept/inbox/$1"
}
sql() { walkover db shell --quiet -- -qAtc "$1"; }
event() { sql "SELECT event_id FROM chess.events WHERE name = '$1'"; }
signed=(--who 'R. Hale' --why)

# Two files share a day of the club cup. Later one of them grows, and a table is corrected.
game club.pgn 'Club night' 2026.04.02 '?' 'Oak, Ola' 'Pine, Pia' '1. d4'
game cup.pgn 'Club cup' 2026.05.07 1 'Oak, Ola' 'Rowan, Rolf' '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6'
game board-2.pgn 'Club cup' 2026.05.07 1 'Teak, Tove' 'Yew, Yara' '1. d4 d5 2. c4 e6 3. Nc3 Nf6'
game final.pgn 'Final evening' 2026.05.14 2 'Ekholm, Ola' 'Pine, Pia' '1. c4 e6 2. g3 d5 3. Bg2 Nf6'
game training.pgn 'Training day' 2026.02.21 1 'Larch, Lena' 'Poplar, Pia' '1. e4 c5 2. Nf3 d6 3. d4 cxd4'
sed -i '$s/1\/2-1\/2$/0-1/' "$kept/inbox/march.csv"
walkover members import "$kept/config/register.csv" >/dev/null
walkover import "$kept/inbox" --quiet --matching "$kept/config/matching.yaml"
game board-2.pgn 'Club cup' 2026.05.07 1 'Walnut, Wim' 'Sloe, Sam' '1. e4 c6 2. d4 d5 3. e5 Bf5'
cp "$root/docs/club/march.csv" "$kept/inbox"
walkover import "$kept/inbox" --quiet
sql "UPDATE walkover.sources SET path = regexp_replace(path, '.*/', '/inbox/')"

{
  walkover decide "$(sql "SELECT game_id FROM chess.games WHERE reason = 'disputed'")" --result 1-0 "${signed[@]}" \
    'both scoresheets show the mate'
  walkover events merge "$(event 'Club cup')" "$(event 'Final evening')"
  mapfile -t players < <(sql "SELECT player_id FROM chess.players WHERE name LIKE '%, Ola'")
  walkover players merge "${players[@]}"
  walkover players assign "$(sql "SELECT player_id FROM chess.players WHERE name = 'Nettle, N.'")" 103
  walkover events exclude "$(event 'Training day')" "${signed[@]}" 'a training event'
  walkover decide "$(sql "SELECT game_id FROM chess.games WHERE event = 'Club night'")" --result +/- "${signed[@]}" \
    'a mistaken report'
  walkover runs undo "$(sql 'SELECT max(run_id) FROM chess.runs')" "${signed[@]}" 'the report was of another night'

  for system in elo glicko2 fide icu uschess; do
    walkover lists create "$system" --system "$system" --from 2026-01 --opening "$kept/config/opening.csv"
    for period in 2026-01 2026-02 2026-03; do
      walkover lists publish "$system" --period "$period" "${signed[@]}" 'the monthly list'
    done
  done
  # A ruling after publishing makes the revised ratings differ from the published ones.
  walkover decide "$(sql "SELECT game_id FROM chess.games WHERE played_on = '2026-01-13' AND white LIKE 'Poplar%'")" \
    --result +/- --cause absent "${signed[@]}" "the captain's letter"
  for system in elo glicko2 fide icu uschess; do
    walkover lists rate "$system"
  done
} >/dev/null

# Plain statements, without the lines that only psql understands.
pg_dump --no-owner --inserts "$(walkover db url)" | grep -v -e '^[\]' -e '^--' -e '^$' |
  sed "s|$kept||g" >"$kept/database.sql"
for view in games player_rounds events players sources claims findings rulings changes members lists list_periods \
  list_ratings; do
  sql "SELECT to_jsonb(v) - '{imported_at, decided_at, changed_at, published_at, created_at}'::text[] FROM chess.$view v" |
    sed "s|$kept||g" >"$kept/$view.jsonl"
done
