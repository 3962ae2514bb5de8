// The facts about one entity that one source gave.
MATCH (subject:GtEntity {key: $key})-[fact:FACT]->(object:GtEntity)
WHERE fact.source = $source
RETURN subject.key AS subject, fact.relation AS relation, object.key AS object
