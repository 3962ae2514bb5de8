// One hop: the facts that have this entity as object, of one relation or, given '', of any.
// At most $scan edges are looked at, so that a hub costs little, and at most $cap are returned.
MATCH (:GtEntity {key: $key})<-[fact:FACT]-(other:GtEntity)
WHERE ($relation = '' OR fact.relation = $relation) AND NOT other.retired
WITH fact.relation AS relation, fact.source AS source, coalesce(fact.qualifiers, '') AS qualifiers, other
LIMIT $scan
RETURN relation, source, qualifiers, other
ORDER BY relation, other.name, other.key, qualifiers, source
LIMIT $cap
