// All events that overlap a period.
MATCH (event:GtEntity)
WHERE event.namespace = $namespace AND event.finishes > $since AND event.begins < $until AND NOT event.retired
RETURN event
