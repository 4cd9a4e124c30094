-- Repeated forfeit wins from one opponent
-- Players who were given several points by the same absent opponent.
SELECT wins.player_id, winner.name AS player, opponent_id, absentee.name AS opponent, forfeit_wins, events
FROM (SELECT player_id, opponent_id, count(*) AS forfeit_wins, count(DISTINCT event_id) AS events
      FROM chess.audit_rounds r WHERE forfeited AND outcome = 'forfeit_win' AND /* filter r */ true GROUP BY 1, 2) wins
JOIN chess.players winner ON winner.player_id = wins.player_id AND winner.has_events
JOIN chess.players absentee ON absentee.player_id = opponent_id AND absentee.has_events
WHERE forfeit_wins >= /* at-least */ 2
ORDER BY forfeit_wins DESC, winner.name, absentee.name, wins.player_id;
