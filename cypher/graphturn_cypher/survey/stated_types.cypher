// What facts such as "is a" say that entities without a kind are, and of how many.
MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity)
WHERE subject.namespace = $namespace AND subject.kinds IS NULL AND subject.type IS NULL AND fact.relation IN $relations
  AND NOT subject.retired AND NOT object.retired
WITH DISTINCT subject.key AS entity, object.name AS name
RETURN name, count(*) AS entities
