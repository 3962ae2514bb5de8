// Every fact that one source gave.
MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity)
WHERE subject.namespace = $namespace AND fact.source = $source
RETURN subject.key AS subject, fact.relation AS relation, object.key AS object
