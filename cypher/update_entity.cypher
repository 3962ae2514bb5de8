// Gives an entity a new description, and brings it back if it was retired.
MATCH (entity:GtEntity {key: $key})
SET entity.name = $name, entity.type = $type, entity.datatype = $datatype, entity.aliases = $aliases,
    entity.retired = false
