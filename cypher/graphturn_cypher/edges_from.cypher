// Every stored fact that has this entity as subject, by keys.
MATCH (subject:GtEntity {key: $key})-[fact:FACT]->(object:GtEntity)
RETURN subject.key AS subject, object.key AS object, fact.relation AS relation, fact.source AS source,
       fact.qualifiers AS qualifiers
