// Stores a literal as a number and a unit too.
MATCH (entity:GtEntity {key: $key})
SET entity.number = $number, entity.unit = $unit
