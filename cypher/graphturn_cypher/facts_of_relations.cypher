// Some facts of any of these relations, to see whether a policy lets a speaker know of them.
MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity)
WHERE subject.key STARTS WITH $prefix AND fact.relation IN $relations AND NOT subject.retired AND NOT object.retired
RETURN subject, fact.relation AS relation, object, fact.source AS source, fact.qualifiers AS qualifiers
LIMIT $cap
