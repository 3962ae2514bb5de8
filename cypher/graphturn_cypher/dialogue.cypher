// Where a dialogue stands: its last turn, and its open task, pending question and last list.
MATCH (dialogue:GtDialogue {key: $key})
OPTIONAL MATCH (dialogue)-[:HOLDS]->(state:GtState)
RETURN dialogue.head AS head, dialogue.length AS length, dialogue.updated AS updated,
       state.kind AS kind, state.body AS body
