-- No-shows by federation
-- Forfeit losses out of rounds paired, under the player's federation at the time.
SELECT in_table, federation, figures.*
FROM (SELECT in_table, federation, array_agg(outcome) AS outcomes
      FROM chess.audit_rounds r WHERE /* filter r */ true GROUP BY 1, 2) groups,
     chess.round_figures(outcomes) figures
ORDER BY in_table DESC, federation IS NULL, no_shows DESC, paired DESC, federation;
