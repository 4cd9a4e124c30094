-- The matcher's comparisons of event $1's headings with other headings.
SELECT heading_id, other_heading_id, other_event_id, outcome, score AS total, weights
FROM (SELECT * FROM walkover.event_links WHERE event_id = $1::bigint
      UNION SELECT other_event_id, other_heading_id, event_id, heading_id, score, outcome, weights FROM walkover.event_links
      WHERE other_event_id = $1::bigint AND outcome <> 'same') l
WHERE weights <> '' ORDER BY 1, 2;
