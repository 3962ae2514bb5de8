// One hop from a hub, without reading its edges: the first $cap entities that one of its fans lists.
MATCH (fan:GtFan {key: $key})
UNWIND fan.others AS wanted
WITH wanted
LIMIT $cap
MATCH (other:GtEntity {key: wanted})
WHERE NOT other.retired
RETURN other
