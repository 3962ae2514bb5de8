// Gives an entity a new description, and the label of its new type.
MATCH (entity:GtEntity {key: $key})
SET entity.name = $name, entity.type = $type, entity.datatype = $datatype, entity.aliases = $aliases,
    entity.kinds = $kinds, entity.fields = $fields, entity.number = $number, entity.unit = $unit,
    entity.listed_by = $listed_by, entity.retired = $retired
REMOVE entity:GtPerson:GtEvent:GtRoom:GtGroup:GtFilm
FOREACH (_ IN CASE WHEN $type IN ['person'] THEN [1] ELSE [] END | SET entity:GtPerson)
FOREACH (_ IN CASE WHEN $type IN ['event'] THEN [1] ELSE [] END | SET entity:GtEvent)
FOREACH (_ IN CASE WHEN $type IN ['room', 'office', 'place'] THEN [1] ELSE [] END | SET entity:GtRoom)
FOREACH (_ IN CASE WHEN $type IN ['group'] THEN [1] ELSE [] END | SET entity:GtGroup)
FOREACH (_ IN CASE WHEN $type IN ['film'] THEN [1] ELSE [] END | SET entity:GtFilm)
