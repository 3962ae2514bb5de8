// The ids of a namespace's dialogues.
MATCH (dialogue:GtDialogue)
WHERE dialogue.key STARTS WITH $prefix
RETURN dialogue.id AS id
ORDER BY id
