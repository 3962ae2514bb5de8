// Restores a dialogue's own node.
CREATE (:GtDialogue {key: $dialogue, namespace: $namespace, id: $id, head: $head, length: $length, updated: $updated})
