// Deletes an entity that no fact and no dialogue points at.
MATCH (entity:GtEntity {key: $key})
WHERE NOT EXISTS { MATCH (entity)-[]-() }
DELETE entity
