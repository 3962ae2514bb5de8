// A dialogue's utterances, as add_utterance takes them.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)
WHERE utterance.position < $length
RETURN utterance.key AS key, utterance.position AS position, utterance.role AS role, utterance.text AS text,
       utterance.alternatives AS alternatives, utterance.said AS said, utterance.turn_id AS turn_id,
       utterance.turn AS turn
