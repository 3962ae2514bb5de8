// Erases a dialogue. The changes that it made stay, without their utterances.
MATCH (:GtDialogue {key: $key})-[:HAS]->(:GtUtterance)<-[:NAMES]-(node:GtTurnId) DETACH DELETE node;
MATCH (:GtDialogue {key: $key})-[:HAS]->(:GtUtterance)-[:MENTIONS]->(node:GtMention) DETACH DELETE node;
MATCH (:GtDialogue {key: $key})-[:HAS]->(:GtUtterance)-[:EXPRESSES]->(node:GtAct) DETACH DELETE node;
MATCH (:GtDialogue {key: $key})-[:HAS]->(node:GtUtterance) DETACH DELETE node;
MATCH (:GtDialogue {key: $key})-[:HOLDS]->(node:GtState) DETACH DELETE node;
MATCH (node:GtDialogue {key: $key}) DETACH DELETE node;
