// Adds new facts. A line of $lines is a subject's address, and then for each of its facts the object's address and a
// place in $relations and $sources. Addresses are given without $prefix, which they all share.
UNWIND split($lines, $between_lines) AS line
WITH split(line, $between_cells) AS cells
MATCH (a) WHERE elementId(a) = $prefix + cells[0]
UNWIND range(1, size(cells) - 1, 2) AS place
MATCH (b) WHERE elementId(b) = $prefix + cells[place]
WITH a, b, toInteger(cells[place + 1]) AS label
CREATE (a)-[:FACT {relation: $relations[label], source: $sources[label]}]->(b)
