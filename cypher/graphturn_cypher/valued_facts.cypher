// The facts of one relation whose object is a number or a date, for "the longest" or "those after 2000".
MATCH (object:GtEntity)
WHERE object.namespace = $namespace AND object.datatype IN ['integer', 'number', 'quantity', 'date']
MATCH (subject:GtEntity)-[fact:FACT]->(object)
WHERE fact.relation = $relation AND NOT subject.retired
RETURN subject, object, fact.relation AS relation, fact.source AS source, fact.qualifiers AS qualifiers
LIMIT $cap
