// A dialogue's citations, as add_citation takes them.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)-[:CITES]->(entity:GtEntity)
WHERE utterance.position < $length
RETURN utterance.key AS key, entity.key AS other
