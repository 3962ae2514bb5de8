// Ties a restored change to the utterance that asked for it.
MATCH (a:GtUtterance {key: $key})
MATCH (b:GtChange {key: $other})
CREATE (a)-[:CAUSED]->(b)
