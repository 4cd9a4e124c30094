-- Lists today's schema, as schema.txt has it. It leaves out what each PostgreSQL version words differently: the
-- bodies of views, which are in views/, and of checks, which are in migrations/.
SET search_path = pg_catalog;
WITH relations AS (
  SELECT c.oid, relkind, nspname || '.' || relname AS name
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE nspname IN ('chess', 'walkover') AND relkind IN ('r', 'v'))
SELECT line FROM (
  SELECT name, 0 AS part, 0 AS place,
         format(E'\n%s %s  -- %s', CASE relkind WHEN 'v' THEN 'view' ELSE 'table' END, name, obj_description(oid, 'pg_class')) AS line
  FROM relations
  UNION ALL
  SELECT name, 1, attnum,
         concat('  ', attname, ' ', format_type(atttypid, atttypmod), CASE WHEN attnotnull THEN ' not null' END,
                '  -- ' || col_description(oid, attnum))
  FROM relations JOIN pg_attribute ON attrelid = oid WHERE attnum > 0 AND NOT attisdropped
  UNION ALL
  SELECT name, 2, 0, '  ' || CASE contype WHEN 'c' THEN 'CHECK ' || conname
                             ELSE replace(pg_get_constraintdef(k.oid), ' DEFERRABLE INITIALLY DEFERRED', '') END
  FROM relations r JOIN pg_constraint k ON conrelid = r.oid WHERE contype IN ('c', 'f', 'p', 'u')
  UNION ALL
  SELECT name, 3, 0, '  INDEX ' || substring(pg_get_indexdef(indexrelid) FROM 'USING (.*)')
  FROM relations r JOIN pg_index ON indrelid = r.oid WHERE NOT indisunique) lines
ORDER BY name COLLATE "C", part, place, line COLLATE "C";
