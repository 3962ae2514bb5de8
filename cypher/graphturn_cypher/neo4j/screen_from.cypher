// An entity's facts of one relation as subject, to be put to a policy.
MATCH (subject:GtEntity {key: $key})-[fact:FACT]->(object:GtEntity)
WHERE fact.relation = $relation
RETURN subject.key AS subject, object.key AS object, fact.relation AS relation, fact.source AS source,
       fact.qualifiers AS qualifiers, elementId(fact) AS address
