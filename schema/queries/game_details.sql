-- The players and the verdict of game $2 of event $1.
SELECT g.game_id, g.event_id, e.name AS event, g.round, g.board, walkover.exact_day(g.day) AS played_on,
       coalesce(wp.name, w.name) AS white, coalesce(bp.name, b.name) AS black, g.result::text, g.rating_result::text,
       g.played, g.rated::text, g.reason::text, g.cause::text, g.status::text, g.points::text::numeric AS points, g.rule
FROM walkover.pairings g JOIN walkover.events e USING (event_id)
JOIN walkover.player_names w ON w.name_id = g.white_name_id LEFT JOIN walkover.players wp ON wp.player_id = w.player_id
LEFT JOIN walkover.player_names b ON b.name_id = g.black_name_id LEFT JOIN walkover.players bp ON bp.player_id = b.player_id
WHERE (g.event_id, g.game_id) = ($1, $2);
