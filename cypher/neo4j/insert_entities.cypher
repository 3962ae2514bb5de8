// Adds new entities. Well-known types get a label too, for Neo4j Browser.
UNWIND $rows AS row
CREATE (entity:GtEntity)
SET entity = row, entity.retired = false
FOREACH (_ IN CASE WHEN row.type IN ['person'] THEN [1] ELSE [] END | SET entity:GtPerson)
FOREACH (_ IN CASE WHEN row.type IN ['event'] THEN [1] ELSE [] END | SET entity:GtEvent)
FOREACH (_ IN CASE WHEN row.type IN ['room', 'office', 'place'] THEN [1] ELSE [] END | SET entity:GtRoom)
FOREACH (_ IN CASE WHEN row.type IN ['group'] THEN [1] ELSE [] END | SET entity:GtGroup)
FOREACH (_ IN CASE WHEN row.type IN ['film'] THEN [1] ELSE [] END | SET entity:GtFilm)
