// The names that may be a date with a time, or an amount, which format 1 held as text.
MATCH (entity:GtEntity)
WHERE entity.key STARTS WITH $prefix AND entity.datatype IS NULL AND entity.type IS NULL AND NOT entity.retired
  AND entity.id =~ '-?[0-9].*' AND entity.id = entity.name
RETURN entity.name AS name
