// A dialogue's utterances, with their mentions and links.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)
OPTIONAL MATCH (utterance)-[:MENTIONS]->(mention:GtMention)
OPTIONAL MATCH (mention)-[link:REFERS_TO]->(entity:GtEntity)
RETURN utterance.position AS position, utterance.role AS role, utterance.text AS text, utterance.said AS said,
       utterance.alternatives AS alternatives, mention.number AS number, mention.text AS mentioned,
       mention.from_char AS from_char, mention.to_char AS to_char, link.probability AS probability, entity
ORDER BY position, number, probability DESC, entity.key
