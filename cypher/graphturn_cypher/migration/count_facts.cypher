// Counts the facts by relation, source and the profiles of their ends.
MATCH (s:GtEntity)-[fact:FACT]->(o:GtEntity)
WHERE s.key STARTS WITH $prefix
RETURN fact.relation AS relation, fact.source AS source,
       s.type AS subject_type, s.datatype AS subject_datatype, s.unit AS subject_unit, s.retired AS subject_retired,
       o.type AS object_type, o.datatype AS object_datatype, o.unit AS object_unit, o.retired AS object_retired,
       count(*) AS facts
