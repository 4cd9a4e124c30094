-- The settings of the list named $1, or of all lists if $1 is null.
SELECT list, system, kind, array_to_string(categories, ' ') AS categories, to_char(starts_on, 'YYYY-MM') AS "from", every,
       members_only, parameters, to_char(last_published, 'YYYY-MM') AS last_published, up_to_date
FROM chess.lists WHERE $1::text IS NULL OR list = $1 ORDER BY list;
