// Adds many new facts, and looks each entity up once. A fact is one number, made of its subject's place in $keys, its
// place in $relations and $sources, and its object's place. An entity that is missing fails the whole query.
UNWIND range(0, size($keys) - 1) AS place
OPTIONAL MATCH (entity:GtEntity {key: $keys[place]})
WITH place, entity
ORDER BY place
WITH collect([entity]) AS entities, size($keys) AS ends, size($relations) AS labels
UNWIND $facts AS fact
WITH entities[fact / ends / labels][0] AS a, fact / ends % labels AS label, entities[fact % ends][0] AS b
CREATE (a)-[:FACT {relation: $relations[label], source: $sources[label]}]->(b)
