// Lists some of the entities that a hub reaches by one relation.
MERGE (fan:GtFan {key: $key})
SET fan.others = $others
