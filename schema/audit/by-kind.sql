-- Forfeits by kind of game
-- Forfeited pairings out of all pairings in standard, rapid and blitz games. The kind is null where no source tells it.
SELECT in_table, kind, figures.*
FROM (SELECT in_table, kind, array_agg(outcome) AS outcomes
      FROM chess.audit_pairings p WHERE /* filter p */ true GROUP BY 1, 2) groups,
     chess.pairing_figures(outcomes) figures
ORDER BY in_table DESC, array_position('{standard,rapid,blitz}', kind);
