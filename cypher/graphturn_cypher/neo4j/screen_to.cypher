// An entity's facts of one relation as object, to be put to a policy.
MATCH (object:GtEntity {key: $key})<-[fact:FACT]-(subject:GtEntity)
WHERE fact.relation = $relation
RETURN subject.key AS subject, object.key AS object, fact.relation AS relation, fact.source AS source,
       fact.qualifiers AS qualifiers, elementId(fact) AS address
