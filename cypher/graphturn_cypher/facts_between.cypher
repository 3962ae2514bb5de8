// The facts that lead from one entity to another.
MATCH (subject:GtEntity {key: $subject})-[fact:FACT]->(object:GtEntity {key: $object})
WHERE NOT subject.retired AND NOT object.retired
RETURN fact.relation AS relation, fact.source AS source, coalesce(fact.qualifiers, '') AS qualifiers
ORDER BY relation, qualifiers, source
