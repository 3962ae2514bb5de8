// Starts each commit. Writing the node locks it; the caller then compares `head` with the one that it read.
MERGE (dialogue:GtDialogue {key: $key})
ON CREATE SET dialogue.namespace = $namespace, dialogue.id = $id, dialogue.head = '', dialogue.length = 0
SET dialogue.updated = $updated
RETURN dialogue.head AS head
