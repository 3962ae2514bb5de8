// Every stored fact that has this entity as object, by keys.
MATCH (object:GtEntity {key: $key})<-[fact:FACT]-(subject:GtEntity)
RETURN subject.key AS subject, object.key AS object, fact.relation AS relation, fact.source AS source,
       fact.qualifiers AS qualifiers
