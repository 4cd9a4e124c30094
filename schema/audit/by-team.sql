-- No-shows by team or club
-- Forfeit losses out of rounds paired, under the team or club that the table or the PGN's tags give.
SELECT in_table, team, figures.*
FROM (SELECT in_table, team, array_agg(outcome) AS outcomes
      FROM chess.audit_rounds r WHERE /* filter r */ true GROUP BY 1, 2) groups,
     chess.round_figures(outcomes) figures
ORDER BY in_table DESC, team IS NULL, no_shows DESC, paired DESC, team;
