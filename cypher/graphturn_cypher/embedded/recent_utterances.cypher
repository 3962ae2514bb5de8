// Utterances by key.
UNWIND $keys AS wanted
MATCH (utterance:GtUtterance {key: wanted})
RETURN utterance.key AS key, utterance.position AS position, utterance.role AS role, utterance.text AS text
