// Gives an entity a new description.
MATCH (entity:GtEntity {key: $key})
SET entity.name = $name, entity.type = $type, entity.datatype = $datatype, entity.aliases = $aliases,
    entity.kinds = $kinds, entity.fields = $fields, entity.number = $number, entity.unit = $unit,
    entity.listed_by = $listed_by, entity.retired = $retired
