// Locks a dialogue that is to be erased, and says when it last had a turn.
MATCH (dialogue:GtDialogue {key: $key})
SET dialogue.length = dialogue.length + 0
RETURN dialogue.updated AS updated
