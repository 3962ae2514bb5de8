// The facts of one relation for "the longest" or "those after 2000".
MATCH (object:GtEntity)
WHERE object.namespace = $namespace
MATCH (subject:GtEntity)-[fact:FACT]->(object)
WHERE fact.relation = $relation AND NOT subject.retired
RETURN subject, object, fact.relation AS relation, fact.source AS source, fact.qualifiers AS qualifiers
LIMIT $cap
