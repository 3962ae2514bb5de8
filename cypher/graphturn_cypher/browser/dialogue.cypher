// This dialogue: its last twenty utterances, what the user's mentions refer to, and what the replies cite.
MATCH (dialogue:GtDialogue {key: $namespace + '/' + $dialogue})-[:HAS]->(utterance:GtUtterance)
WHERE utterance.position >= dialogue.length - 20
OPTIONAL MATCH next = (utterance)-[:NEXT]->()
OPTIONAL MATCH said = (utterance)-[:MENTIONS]->(mention)
WHERE utterance.role = 'user'
OPTIONAL MATCH link = (mention)-[:REFERS_TO]->()
OPTIONAL MATCH cited = (utterance)-[:CITES]->()
RETURN utterance, next, said, link, cited
