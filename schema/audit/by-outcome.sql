-- Player-rounds by outcome
-- What became of every round of every player, with each kind of bye.
SELECT in_table, outcome, rounds, all_rounds, rate.*
FROM (SELECT in_table, outcome, count(*) AS rounds, (sum(count(*)) OVER (PARTITION BY in_table))::bigint AS all_rounds
      FROM chess.audit_rounds r WHERE /* filter r */ true GROUP BY 1, 2) groups,
     chess.rate(rounds, all_rounds) rate
ORDER BY in_table DESC, rounds DESC, outcome;
