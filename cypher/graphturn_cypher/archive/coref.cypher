// A dialogue's antecedents, as add_coref takes them.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)-[:MENTIONS]->(mention:GtMention)
WHERE utterance.position < $length
MATCH (mention)-[:COREF]->(antecedent:GtMention)
RETURN mention.key AS key, antecedent.key AS other
