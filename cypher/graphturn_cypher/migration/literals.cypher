// The numbers and dates that have no measure yet.
MATCH (entity:GtEntity)
WHERE entity.namespace = $namespace AND entity.datatype IN ['integer', 'number', 'quantity', 'date', 'datetime']
  AND entity.unit IS NULL
RETURN entity.key AS key, entity.name AS name, entity.datatype AS datatype
