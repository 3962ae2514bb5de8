// An agent's utterance keeps its whole turn as JSON, and is found by the turn's id, escaped so that it has no space.
// It gets a second label, by which Neo4j Browser colours it.
MATCH (dialogue:GtDialogue {key: $dialogue})
CREATE (dialogue)-[:HAS]->(utterance:GtUtterance {
  key: $key, position: $position, role: $role, text: $text, alternatives: $alternatives, said: $said,
  turn_id: $turn_id, turn: $turn})
FOREACH (_ IN CASE WHEN $role = 'agent' THEN [1] ELSE [] END | SET utterance:GtReply)
FOREACH (id IN CASE WHEN $turn_id IS NULL THEN [] ELSE [$turn_id] END |
  CREATE (:GtTurnId {key: $dialogue + ' ' + replace(replace(id, '%', '%25'), ' ', '%20')})-[:NAMES]->(utterance))
