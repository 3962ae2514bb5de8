// The stored turn that has an id.
MATCH (:GtTurnId {key: $turn})-[:NAMES]->(reply:GtUtterance)
RETURN reply.turn AS turn
