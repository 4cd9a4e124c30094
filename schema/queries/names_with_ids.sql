-- Every name that takes part in an event, with its player's ids, in the order of the players.
SELECT player_id, n.name, p.fide_id, p.national_id, manual_group, p.member_id
FROM walkover.player_names n JOIN walkover.players p USING (player_id)
ORDER BY 1, 2;
