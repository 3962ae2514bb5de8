// Notes the sources that list an entity on its own, as JSON.
MATCH (entity:GtEntity {key: $key})
SET entity.listed_by = $listed_by
