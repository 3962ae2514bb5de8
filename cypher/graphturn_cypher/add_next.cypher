// Chains two utterances.
MATCH (a:GtUtterance {key: $key})
MATCH (b:GtUtterance {key: $other})
CREATE (a)-[:NEXT]->(b)
