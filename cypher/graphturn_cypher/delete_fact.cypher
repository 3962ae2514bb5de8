// Removes a fact as one source gave it.
MATCH (:GtEntity {key: $subject})-[fact:FACT]->(:GtEntity {key: $object})
WHERE fact.relation = $relation AND fact.source = $source
  AND coalesce(fact.qualifiers, '') = coalesce($qualifiers, '')
DELETE fact
