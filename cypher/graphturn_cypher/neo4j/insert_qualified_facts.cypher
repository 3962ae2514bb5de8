// Adds a new fact with its qualifiers. Its ends are given by their addresses.
MATCH (a) WHERE elementId(a) = $subject
MATCH (b) WHERE elementId(b) = $object
CREATE (a)-[:FACT {
  relation: $relation, source: $source, qualifiers: $qualifiers,
  number_1: $number_1, number_2: $number_2, number_3: $number_3, number_4: $number_4}]->(b)
