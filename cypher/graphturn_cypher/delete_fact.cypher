// Removes a fact as one source gave it.
MATCH (:GtEntity {key: $subject})-[fact:FACT]->(:GtEntity {key: $object})
WHERE fact.relation = $relation AND fact.source = $source
DELETE fact
