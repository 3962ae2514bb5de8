// Adds a new entity. A well-known type gets a label too, for Neo4j Browser.
CREATE (entity:GtEntity {
  key: $key, namespace: $namespace, scheme: $scheme, id: $id, name: $name, type: $type, datatype: $datatype,
  aliases: $aliases, listed_by: $listed_by, retired: $retired})
FOREACH (_ IN CASE WHEN $type IN ['person'] THEN [1] ELSE [] END | SET entity:GtPerson)
FOREACH (_ IN CASE WHEN $type IN ['event'] THEN [1] ELSE [] END | SET entity:GtEvent)
FOREACH (_ IN CASE WHEN $type IN ['room', 'office', 'place'] THEN [1] ELSE [] END | SET entity:GtRoom)
FOREACH (_ IN CASE WHEN $type IN ['group'] THEN [1] ELSE [] END | SET entity:GtGroup)
FOREACH (_ IN CASE WHEN $type IN ['film'] THEN [1] ELSE [] END | SET entity:GtFilm)
