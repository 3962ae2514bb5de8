// An agent's utterance keeps its whole turn as JSON.
MATCH (dialogue:GtDialogue {key: $dialogue})
CREATE (dialogue)-[:HAS]->(:GtUtterance {
  key: $key, position: $position, role: $role, text: $text, alternatives: $alternatives, said: $said,
  turn_id: $turn_id, turn: $turn})
