-- What each source says of game $2 of event $1, and why the matcher put it in that game.
SELECT c.source_id, c.ordinal, s.path, c.line, c.superseded, c.event, c.round, c.player, c.colour, c.mark, c.opponent,
       c.opponent_mark, c.ending, c.plies, coalesce(c.raw, c.moves) AS words,
       (SELECT string_agg(replace(tag, E'\t', ' '), '; ') FROM string_to_table(c.tags, E'\n') tag
        WHERE split_part(tag, E'\t', 1) IN ('Result', 'Round', 'Termination', 'ICCResult', 'Variant', 'FEN')) AS tags,
       coalesce('total ' || stored.score || ': ' || stored.weights, 'with the other claims of its source, or by itself') AS matched_by
FROM chess.claims c JOIN walkover.claims stored USING (event_id, game_id, source_id, ordinal) JOIN walkover.sources s USING (source_id)
WHERE (c.event_id, c.game_id) = ($1, $2) ORDER BY c.superseded, c.source_id, c.ordinal;
