// The entities that have one of these lists of kinds.
MATCH (entity:GtEntity)
WHERE entity.namespace = $namespace AND entity.kinds IN $kinds AND NOT entity.retired
RETURN entity.key AS key, entity.kinds AS kinds
