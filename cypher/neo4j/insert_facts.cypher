// Adds new facts.
UNWIND $rows AS row
MATCH (a:GtEntity {key: row.subject})
MATCH (b:GtEntity {key: row.object})
CREATE (a)-[:FACT {relation: row.relation, source: row.source}]->(b)
