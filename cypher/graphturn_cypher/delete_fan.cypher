// Drops a fan that lists nothing.
MATCH (fan:GtFan {key: $key})
DELETE fan
