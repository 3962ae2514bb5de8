// The relations that have this entity as object.
MATCH (:GtEntity {key: $key})<-[fact:FACT]-(:GtEntity)
RETURN DISTINCT fact.relation AS relation
