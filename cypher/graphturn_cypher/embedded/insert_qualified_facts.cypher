// Adds a new fact with its qualifiers.
MATCH (a:GtEntity {key: $subject})
MATCH (b:GtEntity {key: $object})
CREATE (a)-[:FACT {
  relation: $relation, source: $source, qualifiers: $qualifiers,
  number_1: $number_1, number_2: $number_2, number_3: $number_3, number_4: $number_4}]->(b)
