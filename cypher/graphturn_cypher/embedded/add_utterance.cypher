// An agent's utterance keeps its whole turn as JSON, and is found by the turn's id, escaped so that it has no space.
MATCH (dialogue:GtDialogue {key: $dialogue})
CREATE (dialogue)-[:HAS]->(:GtUtterance {
  key: $key, position: $position, role: $role, text: $text, alternatives: $alternatives, said: $said,
  turn_id: $turn_id, turn: $turn});
MATCH (utterance:GtUtterance {key: $key})
WHERE utterance.turn_id IS NOT NULL
CREATE (:GtTurnId {key: $dialogue + ' ' + replace(replace(utterance.turn_id, '%', '%25'), ' ', '%20')})-[:NAMES]->(utterance)
