// This dialogue: its last twenty utterances, their mentions, and the entities that those refer to.
MATCH (dialogue:GtDialogue {key: $namespace + '/' + $dialogue})-[:HAS]->(utterance:GtUtterance)
WHERE utterance.position >= dialogue.length - 20
OPTIONAL MATCH next = (utterance)-[:NEXT]->()
OPTIONAL MATCH said = (utterance)-[:MENTIONS]->(mention)
OPTIONAL MATCH link = (mention)-[:REFERS_TO]->()
RETURN utterance, next, said, link
