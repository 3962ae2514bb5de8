// Notes an entity that a reply's facts hold.
MATCH (a:GtUtterance {key: $key})
MATCH (b:GtEntity {key: $other})
CREATE (a)-[:CITES]->(b)
