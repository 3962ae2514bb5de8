// Adds a new entity. A well-known type gets a label too, for Neo4j Browser.
CREATE (entity:GtEntity {
  key: $key, namespace: $namespace, scheme: $scheme, id: $id, name: $name, type: $type, datatype: $datatype,
  aliases: $aliases, kinds: $kinds, fields: $fields, number: $number, unit: $unit,
  listed_by: $listed_by, retired: $retired})
WITH entity
WHERE entity.type IS NOT NULL
FOREACH (_ IN CASE WHEN entity.type IN ['person'] THEN [1] ELSE [] END | SET entity:GtPerson)
FOREACH (_ IN CASE WHEN entity.type IN ['event'] THEN [1] ELSE [] END | SET entity:GtEvent)
FOREACH (_ IN CASE WHEN entity.type IN ['room', 'office', 'place'] THEN [1] ELSE [] END | SET entity:GtRoom)
FOREACH (_ IN CASE WHEN entity.type IN ['group'] THEN [1] ELSE [] END | SET entity:GtGroup)
FOREACH (_ IN CASE WHEN entity.type IN ['film'] THEN [1] ELSE [] END | SET entity:GtFilm)
