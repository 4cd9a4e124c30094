CREATE OR REPLACE VIEW walkover.list_figures AS
SELECT l.list_id, m.period, p.list_player_id, p.player_id, p.member_id, p.name, s.rating::numeric,
       CASE WHEN s.period = m.period THEN s.period_games ELSE 0 END AS games, s.k, grown.deviation::numeric,
       coalesce(grown.deviation > l.provisional_deviation, s.provisional) AS provisional
FROM walkover.lists l
JOIN (SELECT list_id, period FROM walkover.list_periods
      UNION ALL SELECT list_id, min(period) - months FROM walkover.list_periods JOIN walkover.lists USING (list_id) GROUP BY list_id, months) m USING (list_id)
JOIN walkover.list_players p USING (list_id)
LEFT JOIN LATERAL (SELECT * FROM walkover.list_standings s
                   WHERE (s.list_id, s.list_player_id) = (p.list_id, p.list_player_id) AND s.period <= m.period
                   ORDER BY s.period DESC LIMIT 1) s ON true,
LATERAL (SELECT CASE WHEN s.period = m.period OR s.deviation IS NULL THEN s.deviation ELSE least(
           l.most_deviation, sqrt(s.deviation ^ 2 + (m.period - s.period) / l.months * (173.7178 * s.volatility) ^ 2)) END)
        grown (deviation);

COMMENT ON VIEW walkover.list_figures IS
  'Every player of a list with their revised figures at its opening and at the end of each period. A deviation grows in periods without games.';
