CREATE OR REPLACE VIEW walkover.review_rows AS
WITH open AS MATERIALIZED (
  SELECT finding_id, code, severity, event_id, pairing_id AS game_id, source_id, line, message FROM chess.findings
  WHERE open AND (severity = 'review' OR code = 'ruling_evidence_changed')),
held AS MATERIALIZED (
  SELECT event_id, game_id, reason = 'pending' AS waiting, rule FROM walkover.pairings WHERE rated = 'hold' AND NOT retired),
by_readers AS MATERIALIZED (SELECT finding_id FROM walkover.game_findings WHERE NOT by_rule AND severity = 'review'),
copies AS MATERIALIZED (SELECT game_id, item_game_id FROM walkover.held_copies),
links AS MATERIALIZED (SELECT event_id, game_id, finding_game_id FROM walkover.game_links WHERE game_id <> finding_game_id),
-- A game that is held with its file repeats the file's finding, whose key is then the cause of both.
keys AS MATERIALIZED (SELECT code, message, min(key) AS key FROM walkover.source_findings WHERE key IS NOT NULL GROUP BY 1, 2),
-- A rule's finding is about its own game. A reader's is about the text that it quotes, or else about its line. Where
-- several files show one game with the same fault, the first file's finding tells the cause.
of_games AS (
  SELECT f.*, first_value(
           CASE WHEN key IS NOT NULL THEN key
                WHEN code = 'second_copy' THEN coalesce(item_game_id, game_id)::text
                WHEN r.finding_id IS NULL THEN game_id::text
                WHEN message ~ '(^| )''' THEN event_id || ' ' || message
                ELSE source_id || ':' || coalesce(line, 0) END) OVER (PARTITION BY game_id, code ORDER BY f.finding_id) AS cause
  FROM open f LEFT JOIN by_readers r USING (finding_id) LEFT JOIN copies USING (game_id) LEFT JOIN keys USING (code, message)
  WHERE game_id IS NOT NULL AND event_id <> ALL(ARRAY(SELECT event_id FROM walkover.event_settings WHERE excluded))),
-- Files whose names differ only in their endings are twins, such as a page as .html and as .php.
of_files AS (
  SELECT f.*, coalesce(key, concat_ws(' ', regexp_replace(path, '\.[^./]*$', ''), message,
                                      row_number() OVER (PARTITION BY path, code, message ORDER BY finding_id))) AS cause
  FROM (SELECT open.*, path FROM open JOIN walkover.sources USING (source_id) WHERE game_id IS NULL
        UNION ALL
        SELECT reject_id, code, 'review', NULL, NULL, NULL, line, message, path FROM chess.rejects WHERE open AND source_id IS NULL) f
  LEFT JOIN keys USING (code, message)),
found AS MATERIALIZED (
  SELECT first_value(finding_id) OVER (PARTITION BY code, cause ORDER BY game_id NULLS FIRST, finding_id) AS item_id, *
  FROM (TABLE of_games
        UNION ALL SELECT finding_id, code, severity, event_id, game_id, source_id, line, message, cause FROM of_files) f),
-- One game carries the finding about a doubt, for all the games that the doubt holds.
in_doubt AS MATERIALIZED (
  SELECT f.item_id, f.code, l.event_id, l.game_id FROM links l JOIN found f ON f.game_id = l.finding_game_id
  WHERE f.code IN ('possible_same_event', 'ambiguous_match', 'possible_same_player', 'possible_duplicate', 'too_many_candidates')
    AND l.game_id IN (SELECT game_id FROM held)),
unexplained AS (
  SELECT CASE WHEN waiting THEN min(game_id) OVER (PARTITION BY event_id, waiting) ELSE game_id END AS first_id, * FROM held
  WHERE game_id IN (SELECT game_id FROM held EXCEPT SELECT game_id FROM found WHERE severity = 'review' EXCEPT SELECT game_id FROM in_doubt))
SELECT item_id, item_id = finding_id AS is_first, code, severity, f.event_id, game_id, h.game_id IS NOT NULL AS held, false AS waiting,
       finding_id, source_id, line, message
FROM found f LEFT JOIN held h USING (game_id)
UNION ALL
SELECT item_id, false, code, 'review', event_id, game_id, true, false, NULL, NULL, NULL, NULL FROM in_doubt
UNION ALL
SELECT -first_id, game_id = first_id, CASE WHEN waiting THEN 'no_result' ELSE 'on_hold' END, 'review', event_id, game_id, true, waiting,
       NULL, NULL, NULL,
       CASE WHEN waiting THEN 'no source has a result yet; import it when it comes, or rule on the game'
            WHEN rule = 'ruling' THEN 'a ruling keeps this game on hold; rule on it, so that it is rated or left out'
            ELSE 'this game is still on hold; rule on it, so that it is rated or left out' END
FROM unexplained;

COMMENT ON VIEW walkover.review_rows IS
  'One row an open finding or a held game, with the item of the queue that it belongs to. One row of each item is its first.';
