// Hides a cancelled event or a removed entity. The node stays for the dialogues that cite it.
MATCH (entity:GtEntity {key: $key})
SET entity.retired = true
