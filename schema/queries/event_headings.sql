-- The headings under which the sources name event $1.
SELECT h.heading_id, coalesce(h.assigned, h.name) AS name, h.section, h.site, walkover.exact_day(h.first_day) AS day,
       c.claims, h.manual_group IS NOT NULL AS by_decision,
       (SELECT string_agg(path, '; ' ORDER BY source_id) FROM walkover.sources
        WHERE source_id = ANY(c.sources || h.source_id)) AS sources
FROM walkover.headings h
LEFT JOIN (SELECT heading_id, count(*) AS claims, array_agg(DISTINCT source_id) AS sources FROM walkover.claims
           WHERE event_id = $1::bigint GROUP BY 1) c USING (heading_id)
WHERE h.event_id = $1::bigint
   OR h.heading_id = ANY(ARRAY(SELECT DISTINCT heading_id FROM walkover.claims WHERE event_id = $1::bigint))
ORDER BY h.first_day, h.heading_id;
