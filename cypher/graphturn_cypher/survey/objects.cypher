// The sets of relations that entities without a kind have as objects, and how many have each.
MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity)
WHERE object.namespace = $namespace AND object.kinds IS NULL AND object.type IS NULL
  AND NOT subject.retired AND NOT object.retired
WITH DISTINCT object.key AS entity, fact.relation AS relation
WITH entity, collect(relation) AS relations
RETURN relations, count(*) AS entities
