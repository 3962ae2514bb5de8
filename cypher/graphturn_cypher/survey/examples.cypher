// A few values of each relation, for each sort of subject. They are parted by length only to get more than two.
MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity)
WHERE subject.namespace = $namespace AND NOT subject.retired AND NOT object.retired
  AND NOT coalesce(fact.qualifiers, '') CONTAINS $corrected
RETURN fact.relation AS relation, subject.kinds AS kinds, subject.type AS type, size(object.name) % 3 AS part,
       min(object.name) AS first, max(object.name) AS last
