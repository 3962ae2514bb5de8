// The open task and the pending question. Select a node to read its `body`.
MATCH held = (:GtDialogue {key: $namespace + '/' + $dialogue})-[:HOLDS]->(state:GtState)
WHERE state.kind IN ['task', 'question']
RETURN held
