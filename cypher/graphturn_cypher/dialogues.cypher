// The dialogues that have been silent since before a time, the most recent first.
MATCH (dialogue:GtDialogue)
WHERE dialogue.namespace = $namespace AND dialogue.updated < $before
RETURN dialogue.id AS id, dialogue.length AS length, dialogue.updated AS updated
ORDER BY updated DESC, id
LIMIT $cap
