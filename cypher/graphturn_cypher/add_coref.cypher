// Points a mention at its antecedent. `chained` saves later turns the hop.
MATCH (a:GtMention {key: $key})
MATCH (b:GtMention {key: $other})
CREATE (a)-[:COREF]->(b)
SET a.chained = true
