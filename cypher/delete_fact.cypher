// Removes a fact as one source gave it or, given '', as any did.
MATCH (:GtEntity {key: $subject})-[fact:FACT]->(:GtEntity {key: $object})
WHERE fact.relation = $relation AND ($source = '' OR fact.source = $source)
DELETE fact
