-- No-shows by age group
-- Forfeit losses out of rounds paired, by the age that the player reaches in the year of the game.
SELECT in_table, ('{up to 12,13-18,19-29,30-49,50-64,65 and over}'::text[])[band] AS age_group, figures.*
FROM (SELECT in_table, nullif(width_bucket(day / 10000 - birth_year, '{0,13,19,30,50,65}'::integer[]), 0) AS band,
             array_agg(outcome) AS outcomes
      FROM chess.audit_rounds r WHERE /* filter r */ true GROUP BY 1, 2) groups,
     chess.round_figures(outcomes) figures
ORDER BY in_table DESC, band;
