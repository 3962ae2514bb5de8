// Adds new facts from an Arrow table.
LOAD FROM $rows
MATCH (a:GtEntity {key: subject})
MATCH (b:GtEntity {key: object})
CREATE (a)-[:FACT {relation: relation, source: source}]->(b)
