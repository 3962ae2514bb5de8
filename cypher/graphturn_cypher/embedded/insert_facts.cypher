// Adds a new fact.
MATCH (a:GtEntity {key: $subject})
MATCH (b:GtEntity {key: $object})
CREATE (a)-[:FACT {relation: $relation, source: $source}]->(b)
