// What an utterance asks for.
MATCH (utterance:GtUtterance {key: $utterance})
CREATE (utterance)-[:EXPRESSES]->(:GtAct {key: $key, name: $name, arguments: $arguments})
