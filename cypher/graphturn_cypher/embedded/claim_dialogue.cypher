// As ../claim_dialogue.cypher. The store has one writer, so no write is needed to lock the node.
MERGE (dialogue:GtDialogue {key: $key})
ON CREATE SET dialogue.namespace = $namespace, dialogue.id = $id, dialogue.head = '', dialogue.length = 0,
              dialogue.updated = $updated
WITH dialogue
WHERE dialogue.head = $read_head AND dialogue.length = $read_length
SET dialogue.head = $head, dialogue.length = $length, dialogue.updated = $updated
RETURN true AS claimed
