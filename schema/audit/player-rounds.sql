-- No-shows
-- Forfeit losses out of the rounds in which a player was paired. A double forfeit is two.
SELECT in_table, figures.*
FROM (SELECT in_table, array_agg(outcome) AS outcomes FROM chess.audit_rounds r WHERE /* filter r */ true GROUP BY 1) groups,
     chess.round_figures(outcomes) figures
ORDER BY in_table DESC;
