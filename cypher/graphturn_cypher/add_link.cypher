// Links a mention to an entity.
MATCH (a:GtMention {key: $key})
MATCH (b:GtEntity {key: $other})
CREATE (a)-[:REFERS_TO {probability: $probability}]->(b)
