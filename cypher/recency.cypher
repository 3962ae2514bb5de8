// The entities mentioned lately, with their graph distance from the dialogue's last utterance:
// back along NEXT, out to a mention, and over REFERS_TO. `chained` counts the mention's COREF edges.
MATCH back = (:GtUtterance {key: $last})<-[:NEXT*0..15]-(utterance:GtUtterance)
WHERE utterance.position >= $since
MATCH (utterance)-[:MENTIONS]->(mention:GtMention)-[:REFERS_TO]->(entity:GtEntity)
OPTIONAL MATCH (mention)-[:COREF]->(antecedent:GtMention)
RETURN length(back) + 2 AS distance, utterance.position AS position, utterance.role AS role,
       mention.number AS number, mention.text AS text, mention.kind AS kind, mention.focus AS focus,
       entity, count(antecedent) AS chained
