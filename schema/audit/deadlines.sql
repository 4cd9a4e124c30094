-- FIDE's third-list deadline
-- Events whose third rating list is still open, or closed in the last 30 days. A list closes three days before the 1st.
-- No source says whether the report was sent, so this shows what would stand in its way.
WITH recent AS (
  SELECT event_id, event, ends_on, third_list, third_list - 3 AS closes_on,
         third_list - 3 - /* as-of */ current_date AS days_left
  FROM chess.audit_events,
  LATERAL (SELECT (date_trunc('month', (ends_on + 2)::timestamp) + '3 months')::date AS third_list) list)
SELECT in_table, event_id, event, ends_on, to_char(third_list, 'YYYY-MM') AS third_list, closes_on, days_left, pairings,
       suspected, held, pending
FROM (SELECT event_id, bool_or(in_table) AS in_table, array_agg(outcome) AS outcomes FROM chess.audit_pairings p
      WHERE event_id IN (SELECT event_id FROM recent WHERE days_left >= -30) AND /* filter p */ true GROUP BY 1) groups
JOIN recent USING (event_id), chess.pairing_figures(outcomes) figures
ORDER BY days_left, event_id;
