// Facts of these relations, to be put to a policy.
MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity)
WHERE subject.namespace = $namespace AND fact.relation IN $relations
RETURN subject.key AS subject, object.key AS object, fact.relation AS relation, fact.source AS source,
       fact.qualifiers AS qualifiers, CAST(offset(id(fact)) AS STRING) AS address
LIMIT $cap
