// Deletes an entity that no fact and no dialogue points at. A cancelled event stays, so that it can be restored.
MATCH (entity:GtEntity {key: $key})
WHERE entity.begins IS NULL AND NOT EXISTS { MATCH (entity)-[]-() }
DELETE entity
