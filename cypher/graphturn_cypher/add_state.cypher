// A part of the dialogue's state that it did not hold before.
MATCH (dialogue:GtDialogue {key: $dialogue})
CREATE (dialogue)-[:HOLDS]->(:GtState {key: $key, kind: $kind, body: $body})
