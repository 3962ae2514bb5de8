// Restores a change, unless it is there.
MATCH (speaker:GtEntity {key: $speaker})
MATCH (event:GtEntity {key: $event})
MERGE (change:GtChange {key: $key})
ON CREATE SET change.made = $made, change.undoes = $undoes, change.body = $body
MERGE (change)-[:ASKED_BY]->(speaker)
MERGE (change)-[:CHANGED]->(event)
