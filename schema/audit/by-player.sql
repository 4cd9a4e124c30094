-- No-shows by player
-- Forfeit losses out of rounds paired, the players with the most first.
SELECT in_table, player_id, name AS player, figures.*
FROM (SELECT in_table, player_id, array_agg(outcome) AS outcomes
      FROM chess.audit_rounds r WHERE /* filter r */ true GROUP BY player_id, in_table) groups
LEFT JOIN (SELECT * FROM chess.players WHERE has_events) players USING (player_id), chess.round_figures(outcomes) figures
ORDER BY in_table DESC, player_id IS NULL, no_shows DESC, suspected DESC, paired DESC, name, player_id;
