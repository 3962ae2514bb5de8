// A dialogue's acts, as add_act takes them.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)-[:EXPRESSES]->(act:GtAct)
WHERE utterance.position < $length
RETURN act.key AS key, utterance.key AS utterance, act.name AS name, act.arguments AS arguments
