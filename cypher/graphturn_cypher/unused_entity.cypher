// One row if nothing keeps the entity in the graph: no fact, no times, and no source that lists it.
MATCH (entity:GtEntity {key: $key})
WHERE entity.begins IS NULL AND entity.listed_by IS NULL AND NOT EXISTS { MATCH (entity)-[:FACT]-() }
RETURN entity.scheme AS scheme, entity.id AS id, entity.name AS name
