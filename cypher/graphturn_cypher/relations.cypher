// The relations that an entity has as subject and as object, with their numbers of facts.
// A hub's edges are too many to count, so its key is given as '' for that direction.
MATCH (:GtEntity {key: $subject})-[fact:FACT]->(:GtEntity)
RETURN true AS outgoing, fact.relation AS relation, count(*) AS facts
UNION ALL
MATCH (:GtEntity {key: $object})<-[fact:FACT]-(:GtEntity)
RETURN false AS outgoing, fact.relation AS relation, count(*) AS facts
