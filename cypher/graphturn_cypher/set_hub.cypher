// A hub's counts.
MERGE (hub:GtHub {key: $key})
SET hub.fans = $fans
