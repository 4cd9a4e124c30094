-- The latest decision that touched one of the events $1 or the players $2, if there is one.
WITH own_headings AS MATERIALIZED (SELECT heading_id FROM walkover.headings WHERE event_id = ANY($1)),
own_names AS MATERIALIZED (SELECT name_id FROM walkover.player_names WHERE player_id = ANY($2))
SELECT who, what, why FROM walkover.decisions JOIN walkover.decision_steps USING (run_id)
WHERE undone_by IS NULL AND CASE WHEN subject IN ('name_group', 'namesake', 'assignment') THEN id IN (TABLE own_names)
                                 WHEN subject = 'heading_group' THEN id IN (TABLE own_headings)
                                 ELSE subject = 'event_setting' AND heading_id IN (TABLE own_headings) END
ORDER BY run_id DESC LIMIT 1;
