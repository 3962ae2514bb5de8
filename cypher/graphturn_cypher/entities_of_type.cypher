// The entities of one type, such as the rooms.
MATCH (entity:GtEntity)
WHERE entity.namespace = $namespace AND entity.type = $type AND NOT entity.retired
RETURN entity
ORDER BY entity.name, entity.key
LIMIT $cap
