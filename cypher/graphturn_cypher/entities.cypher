// Entities by key.
UNWIND $keys AS wanted
MATCH (entity:GtEntity {key: wanted})
RETURN entity
