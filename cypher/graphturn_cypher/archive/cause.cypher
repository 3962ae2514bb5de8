// Which of a dialogue's utterances asked for which change.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)-[:CAUSED]->(change:GtChange)
WHERE utterance.position < $length
RETURN utterance.key AS key, change.key AS other
