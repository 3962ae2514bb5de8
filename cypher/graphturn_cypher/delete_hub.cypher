// Drops the counts of an entity that is a hub no longer.
MATCH (hub:GtHub {key: $key})
DELETE hub
