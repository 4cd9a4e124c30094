-- Repeated pairing-allocated byes
-- Players who were given the odd player's point more than once in an event. A bye is assumed when the table gives a
-- point with no opponent and does not say why.
SELECT event_id, event, player_id, name AS player, byes, assumed, rounds
FROM (SELECT event_id, player_id, count(*) AS byes, string_agg(round::text, ', ' ORDER BY round) AS rounds,
             count(*) FILTER (WHERE rule = 'point-of-no-kind') AS assumed
      FROM chess.audit_rounds r WHERE outcome = 'allocated_bye' AND /* filter r */ true GROUP BY 1, 2) byes
JOIN chess.audit_events USING (event_id)
JOIN (SELECT * FROM chess.players WHERE has_events) players USING (player_id)
WHERE byes >= /* at-least */ 2
ORDER BY byes DESC, event_id, name, player_id;
