// Every fact of a namespace that one source gave or, given '', that any did.
MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity)
WHERE subject.key STARTS WITH $prefix AND ($source = '' OR fact.source = $source)
RETURN subject.key AS subject, object.key AS object, fact.relation AS relation, fact.source AS source,
       fact.qualifiers AS qualifiers
