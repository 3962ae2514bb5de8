// The relations that have this entity as object, with their numbers of facts.
MATCH (:GtEntity {key: $key})<-[fact:FACT]-(:GtEntity)
RETURN fact.relation AS relation, count(*) AS facts
