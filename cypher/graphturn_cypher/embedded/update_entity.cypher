// Gives an entity a new description.
MATCH (entity:GtEntity {key: $key})
SET entity.name = $name, entity.type = $type, entity.datatype = $datatype, entity.aliases = $aliases,
    entity.listed_by = $listed_by, entity.retired = $retired
