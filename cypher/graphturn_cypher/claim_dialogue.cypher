// Starts each commit. Writing the node locks it; it moves on only if it still stands where the turn read it.
MERGE (dialogue:GtDialogue {key: $key})
ON CREATE SET dialogue.namespace = $namespace, dialogue.id = $id, dialogue.head = '', dialogue.length = 0,
              dialogue.updated = $updated
ON MATCH SET dialogue.length = dialogue.length + 0
WITH dialogue
WHERE dialogue.head = $read_head AND dialogue.length = $read_length
SET dialogue.head = $head, dialogue.length = $length, dialogue.updated = $updated
RETURN true AS claimed
