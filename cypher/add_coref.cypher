// Points a mention at its antecedent.
MATCH (a:GtMention {key: $key})
MATCH (b:GtMention {key: $other})
CREATE (a)-[:COREF]->(b)
