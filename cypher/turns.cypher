// A dialogue's stored turns: the one with this id or, given '', all.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)
WHERE utterance.turn_id IS NOT NULL AND ($turn_id = '' OR utterance.turn_id = $turn_id)
RETURN utterance.position AS position, utterance.turn AS turn
ORDER BY position
