// The changes that dialogues made to one event.
MATCH (:GtEntity {key: $key})<-[:CHANGED]-(change:GtChange)
RETURN change.key AS key, change.body AS body
