-- The periods of the list named $1.
SELECT to_char(period, 'YYYY-MM') AS period, games, held, to_char(published_at, 'YYYY-MM-DD HH24:MI') AS published_at, who, why,
       held_left_out
FROM chess.list_periods WHERE list = $1 ORDER BY 1;
