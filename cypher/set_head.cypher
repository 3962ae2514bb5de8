// Moves the dialogue on to its new last turn.
MATCH (dialogue:GtDialogue {key: $key})
SET dialogue.head = $head, dialogue.length = $length
