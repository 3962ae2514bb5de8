// The relations that have this entity as subject.
MATCH (:GtEntity {key: $key})-[fact:FACT]->(:GtEntity)
RETURN DISTINCT fact.relation AS relation
