-- The latest $2 ratings of player $1 in FIDE's lists, or all of them if $2 is null.
SELECT to_char(period, 'YYYY-MM') AS period, kind, rating, games, k, name, federation, birth_year, title, inactive,
       source_id
FROM chess.player_ratings
WHERE player_id = $1::bigint
ORDER BY 1 DESC NULLS LAST, kind DESC, source_id LIMIT $2;
