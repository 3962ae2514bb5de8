// What one utterance's mentions refer to.
MATCH (:GtUtterance {key: $key})-[:MENTIONS]->(mention:GtMention)-[:REFERS_TO]->(entity:GtEntity)
RETURN mention, entity
