// The entities of some kinds and types, in which '' stands for none, to be put to a policy.
MATCH (entity:GtEntity)
WHERE entity.namespace = $namespace AND NOT entity.retired
  AND coalesce(entity.kinds, '') IN $kinds AND coalesce(entity.type, '') IN $types
RETURN entity.key AS key, elementId(entity) AS address
