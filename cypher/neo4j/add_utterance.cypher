// An agent's utterance keeps its whole turn as JSON. It gets a second label, by which Neo4j Browser colours it.
MATCH (dialogue:GtDialogue {key: $dialogue})
CREATE (dialogue)-[:HAS]->(utterance:GtUtterance {
  key: $key, position: $position, role: $role, text: $text, alternatives: $alternatives, said: $said,
  turn_id: $turn_id, turn: $turn})
FOREACH (_ IN CASE WHEN $role = 'agent' THEN [1] ELSE [] END | SET utterance:GtReply)
