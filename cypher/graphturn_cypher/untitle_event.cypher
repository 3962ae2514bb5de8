// Takes the title from an event that is to go, since a dialogue that cites it keeps its node.
MATCH (event:GtEntity {key: $key})
SET event.name = $name, event.aliases = NULL, event.listed_by = NULL
