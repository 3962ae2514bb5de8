// As ../facts_from.cypher, but the caller sorts and cuts. Here a sort takes five times as long as the hop.
MATCH (:GtEntity {key: $key})-[fact:FACT]->(e:GtEntity)
WHERE ($relation = '' OR fact.relation = $relation) AND NOT e.retired
RETURN fact.relation AS relation, fact.source AS source, fact.qualifiers AS qualifiers,
       {key: e.key, scheme: e.scheme, id: e.id, name: e.name, type: e.type, datatype: e.datatype} AS other
LIMIT $scan
