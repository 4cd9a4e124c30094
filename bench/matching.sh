#!/usr/bin/env bash
# bench/matching.sh FILE.pgn...
# Measures matching on real events. Each event in the files is written twice: as a pairing list, and as PGN in which the
# event's name, the dates, the rounds, the players' names and some results are spoilt, and which may lack most games.
# All are imported together, and the outcome is compared with the truth. No event may be in the files under two names.
#
# MIXTURE is a number that changes which event gets which faults (0).
# LISTS is the form of the pairing lists: a table for each `event` (the default) or each `round`, or `pgn` without moves.
# PARTIAL is how many of every 19 PGN files lack most of their games (4).
set -euo pipefail

# shellcheck source=bench/common.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/common.sh"

mkdir "$scratch/events"
"$walkover" import --quiet "$@" >/dev/null 2>&1 || (($? == 3))
# The played games of each event that has twenty or more, all with rounds and days.
sql "COPY (
  SELECT dense_rank() OVER (ORDER BY event, event_id), event, played_on, round, white, black, result, moves
  FROM (SELECT *, count(*) OVER (PARTITION BY event_id) AS games FROM chess.games
        WHERE rated = 'yes' AND plies >= 2 AND round IS NOT NULL AND played_on IS NOT NULL AND event <> ''
          AND concat(event, white, black) !~ '[\"\\\\]') g
  WHERE games >= 20 ORDER BY 1, round, game_id) TO STDOUT" |
  awk -F '\t' -v folder="$scratch/events" -v mixture="${MIXTURE:-0}" -v lists="${LISTS:-event}" -v partials="${PARTIAL:-4}" '
  BEGIN { srand(mixture) }
  function spoilt_name(name,  parts) {
    if (split(name, parts, / *, */) != 2) return name
    if (names == 0 && parts[2] ~ /^[A-Za-z]/) return parts[1] "," substr(parts[2], 1, 1)
    if (names == 1) return parts[2] " " parts[1]
    if (names == 2) { gsub(/v/, "w", parts[1]); gsub(/y/, "i", parts[1]); return parts[1] ", " parts[2] }
    if (names == 3) return toupper(parts[1]) " " parts[2]
    if (names == 4) return parts[1]
    return name
  }
  function spoilt_date(day) {
    if (dates == 0) day = first_day
    if (dates == 1) day = substr(day, 1, 4) - 1 substr(day, 5)
    if (dates == 2) day = substr(day, 1, 4) "-??-??"
    if (dates == 3) day = substr(first_day, 1, 4) + 1 "-01-15"
    return day
  }
  function write_record(file, name, day, round, white, black, result, moves) {
    gsub(/-/, ".", day)
    printf "[Event \"%s\"]\n[Date \"%s\"]\n[Round \"%s\"]\n[White \"%s\"]\n[Black \"%s\"]\n[Result \"%s\"]\n\n%s %s\n\n",
      name, day, round, white, black, result, moves, result >file
  }
  $1 != event {
    close(pgn)
    event = $1; first_day = $3; pgn = folder "/" event ".pgn"; round = ""
    # The cycles have no factor in common, so every mixture of faults comes up.
    n = event + mixture
    names = n % 13 % 7; dates = n % 7; renamed = n % 3 == 0; rounds = n % 11; moveless = n % 17 < 4; partial = n % 19 < partials
    game = 0
  }
  # The name of a list has the number of games that come before it in its event.
  round == "" || (lists == "round" && $4 != round) {
    close(list)
    round = $4; list = folder "/after-" game "-of-" event (lists == "pgn" ? ".pgn" : ".csv")
    if (lists != "pgn") print "Event;Date;Round;White;Black;Result" >list
  }
  {
    result = ++game % 8 == 0 && n % 5 < 2 ? ($7 == "1-0" ? "0-1" : "1-0") : $7
    if (lists == "pgn") write_record(list, $2, $3, $4, $5, $6, $7, "")
    else printf "\"%s\";%s;%s;\"%s\";\"%s\";%s\n", $2, $3, $4, $5, $6, $7 >list
    # A partial file has about a third of the games. Empty lines keep the others in their places.
    if (partial && rand() > 0.3) { printf "\n\n\n\n\n\n\n\n\n" >pgn; next }
    write_record(pgn, renamed ? "Live games" : $2, spoilt_date($3), rounds < 2 ? "?" : rounds < 4 ? $4 + 1 : $4,
                 spoilt_name($5), spoilt_name($6), result, moveless ? "" : $8)
  }'

sql 'DROP SCHEMA chess, walkover CASCADE' 2>/dev/null
"$walkover" import --quiet "$scratch/events" >/dev/null 2>&1 || (($? == 3)) # A partial file may be empty.
"$walkover" db shell --quiet -- -c "
  WITH records AS (
    SELECT substring(path FROM '(\d+)\.\w+$')::int AS true_event, event_id, game_id, rated, path ~ 'after-\d+-of' AS listed,
           coalesce(substring(path FROM 'after-(\d+)-of')::int, 0)
             + CASE format WHEN 'pgn' THEN (line + 8) / 9 ELSE line - 1 END AS true_game -- A record takes nine lines.
    FROM chess.claims JOIN chess.sources USING (source_id) JOIN chess.games USING (event_id, game_id)),
  joined AS (SELECT event_id FROM records GROUP BY event_id HAVING count(DISTINCT true_event) > 1),
  twice AS (
    SELECT DISTINCT copy.game_id FROM records copy JOIN records own USING (true_event, true_game, rated)
    WHERE rated = 'yes' AND own.listed AND copy.game_id IN (SELECT game_id FROM records GROUP BY 1 HAVING NOT bool_or(listed))),
  games AS (
    SELECT min(true_event) AS true_event, rated, count(*) FILTER (WHERE listed) AS list_rows, event_id IN (TABLE joined) AS joined
    FROM records GROUP BY event_id, game_id, rated)
  SELECT count(DISTINCT true_event) AS events,
         sum(list_rows) AS games, count(DISTINCT true_event) FILTER (WHERE joined) AS events_joined_wrongly,
         (SELECT count(*) FROM twice) AS rated_twice,
         sum(greatest(list_rows - 1, 0)) AS lost,
         count(*) FILTER (WHERE list_rows > 0 AND rated <> 'yes') AS held_needlessly,
         count(*) FILTER (WHERE list_rows = 0 AND rated = 'hold') AS copy_held
  FROM games"
