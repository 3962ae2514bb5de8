// The keys of the entities that a fan lists.
MATCH (fan:GtFan {key: $key})
RETURN fan.others AS others
