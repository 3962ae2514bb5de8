// A dialogue's chain, as add_next takes it.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)<-[:NEXT]-(earlier:GtUtterance)
WHERE utterance.position < $length
RETURN earlier.key AS key, utterance.key AS other
