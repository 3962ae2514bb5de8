// The facts behind a reply: the entities that the last citing reply rests on, and the facts between them.
MATCH (:GtDialogue {key: $namespace + '/' + $dialogue})-[:HAS]->(reply:GtUtterance)
WHERE EXISTS { (reply)-[:CITES]->() }
WITH reply ORDER BY reply.position DESC LIMIT 1
MATCH cited = (reply)-[:CITES]->(entity)
OPTIONAL MATCH fact = (entity)-[:FACT]->(other)
WHERE EXISTS { (reply)-[:CITES]->(other) }
RETURN cited, fact
