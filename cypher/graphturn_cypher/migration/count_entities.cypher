// Counts the entities by their profiles.
MATCH (entity:GtEntity)
WHERE entity.key STARTS WITH $prefix AND NOT entity.retired
RETURN entity.type AS type, entity.datatype AS datatype, entity.unit AS unit, count(*) AS entities
