// An event's times. The digest is of the event as its source last gave it.
MATCH (event:GtEntity {key: $key})
SET event.begins = $begins, event.finishes = $finishes, event.digest = $digest
