// A dialogue's stored turns. An utterance that is no reply of the engine's has none.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)
RETURN utterance.position AS position, utterance.turn AS turn, utterance.turn_id AS turn_id
ORDER BY position
