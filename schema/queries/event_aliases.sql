-- All aliases of events, each with the name that it stands for.
SELECT alias, name
FROM walkover.event_aliases
ORDER BY name, alias;
