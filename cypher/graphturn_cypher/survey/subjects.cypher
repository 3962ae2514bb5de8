// The sets of relations that entities without a kind have as subjects, and how many have each.
MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity)
WHERE subject.namespace = $namespace AND subject.kinds IS NULL AND subject.type IS NULL
  AND NOT subject.retired AND NOT object.retired
WITH DISTINCT subject.key AS entity, fact.relation AS relation
WITH entity, collect(relation) AS relations
RETURN relations, count(*) AS entities
