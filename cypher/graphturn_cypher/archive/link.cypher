// A dialogue's links, as add_link takes them.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)-[:MENTIONS]->(mention:GtMention)
WHERE utterance.position < $length
MATCH (mention)-[link:REFERS_TO]->(entity:GtEntity)
RETURN mention.key AS key, entity.key AS other, link.probability AS probability
