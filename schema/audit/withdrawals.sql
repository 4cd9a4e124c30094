-- Withdrawals
-- Players who left before the end. Without notice, they were paired and did not come; with notice, they were no longer
-- paired. An excused no-show counts as notice. Team events, where players sit out, are left aside.
WITH stays AS (
  SELECT event_id, player_id,
         coalesce(max(round) FILTER (WHERE outcome NOT IN ('no_show', 'excused_no_show', 'withdrawn', 'zero_point_bye',
                                                           'rest', 'unknown')), 0) AS last_present,
         array_agg(round) FILTER (WHERE outcome = 'no_show') AS missed,
         max(round) FILTER (WHERE outcome IN ('excused_no_show', 'withdrawn', 'zero_point_bye')) AS last_excused,
         max(round) FILTER (WHERE /* filter r */ true) AS last_selected,
         max(max(round) FILTER (WHERE opponent_id IS NOT NULL)) OVER (PARTITION BY event_id) AS rounds
  FROM chess.audit_rounds r WHERE in_table AND player_id IS NOT NULL AND /* events */ true GROUP BY 1, 2)
SELECT event_id, event, player_id, name AS player, no_shows = 0 AS notice, nullif(last_present, 0) AS last_round, rounds,
       no_shows
FROM stays JOIN chess.audit_events USING (event_id)
JOIN (SELECT * FROM chess.players WHERE has_events) players USING (player_id),
LATERAL (SELECT count(*) AS no_shows, min(round) AS first_missed FROM unnest(missed) round WHERE round > last_present) gone
WHERE NOT teams AND last_present < rounds AND last_selected > last_present
  AND CASE WHEN no_shows > 0 THEN first_missed < rounds ELSE last_present > 0 AND last_excused > last_present END
ORDER BY notice, no_shows DESC, event_id, name, player_id;
