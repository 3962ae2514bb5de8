// The changes that one person asked for in a dialogue, newest first.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)-[:CAUSED]->(change:GtChange)
MATCH (change)-[:ASKED_BY]->(speaker:GtEntity)
WHERE speaker.key = $speaker
RETURN utterance.position AS position, change.key AS key, change.undoes AS undoes, change.body AS body
ORDER BY position DESC, key
