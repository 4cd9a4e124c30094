CREATE OR REPLACE VIEW walkover.list_ratings AS
SELECT r.fide_id, l.period, l.kind,
       CASE WHEN NOT l.combined OR l.kind = 'standard' THEN r.rating
            WHEN l.kind = 'rapid' THEN r.rapid_rating ELSE r.blitz_rating END::integer AS rating,
       CASE WHEN NOT l.combined OR l.kind = 'standard' THEN r.games
            WHEN l.kind = 'rapid' THEN r.rapid_games ELSE r.blitz_games END::integer AS games,
       CASE WHEN NOT l.combined OR l.kind = 'standard' THEN r.k
            WHEN l.kind = 'rapid' THEN r.rapid_k ELSE r.blitz_k END::integer AS k,
       r.name, r.federation, r.birth_year::integer, r.sex, r.title, r.womens_title, r.other_titles, r.inactive,
       r.source_id, r.line, l.combined,
       l.outranked_by IS NOT NULL AND EXISTS (SELECT FROM walkover.list_rows o
                                              WHERE o.source_id = ANY(l.outranked_by) AND o.fide_id = r.fide_id) AS outranked
FROM walkover.rating_lists l JOIN walkover.list_rows r USING (source_id);

COMMENT ON VIEW walkover.list_ratings IS
  'What each rating list says of each player and kind of rating, even where another list outranks it.';
