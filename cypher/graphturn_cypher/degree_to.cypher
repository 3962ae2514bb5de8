// How many facts have this entity as object. No row means none.
MATCH (entity:GtEntity {key: $key})<-[:FACT]-()
RETURN entity.key AS key, count(*) AS degree
