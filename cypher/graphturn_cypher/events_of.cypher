// The events of a person, a room or a group that overlap a period.
MATCH (:GtEntity {key: $key})<-[:FACT]-(event:GtEntity)
WHERE event.begins < $until AND event.finishes > $since AND NOT event.retired
RETURN DISTINCT event
