// The last turn's links: what the user said, what it was taken to ask for, and what each mention refers to.
MATCH (:GtDialogue {key: $namespace + '/' + $dialogue})-[:HAS]->(utterance:GtUtterance {role: 'user'})
WITH utterance ORDER BY utterance.position DESC LIMIT 1
OPTIONAL MATCH act = (utterance)-[:EXPRESSES]->()
OPTIONAL MATCH said = (utterance)-[:MENTIONS]->(mention)
OPTIONAL MATCH link = (mention)-[:REFERS_TO|COREF]->()
RETURN utterance, act, said, link
