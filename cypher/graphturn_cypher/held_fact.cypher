// Returns the row's number if the store holds this fact from this source.
MATCH (:GtEntity {key: $subject})-[fact:FACT]->(:GtEntity {key: $object})
WHERE fact.relation = $relation AND fact.source = $source
  AND coalesce(fact.qualifiers, '') = coalesce($qualifiers, '')
RETURN $number AS number
