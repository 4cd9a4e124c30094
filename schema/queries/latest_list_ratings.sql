-- The latest rating in each list of player $1 or of member $2.
SELECT l.name AS list, to_char(walkover.month_date(p.period), 'YYYY-MM') AS period, round(r.rating)::integer AS rating, r.provisional
FROM walkover.lists l, LATERAL (SELECT max(period) AS period FROM walkover.list_periods WHERE list_id = l.list_id) p,
     walkover.list_figures r
WHERE (r.list_id, r.period) = (l.list_id, p.period) AND (r.player_id = $1 OR r.member_id = $2) AND r.rating IS NOT NULL ORDER BY 1;
