// How many FACT hops, one or two, part two entities. No row means more than two.
MATCH (:GtEntity {key: $key})-[:FACT]-(:GtEntity {key: $other})
RETURN 1 AS hops
LIMIT 1
UNION ALL
MATCH (:GtEntity {key: $key})-[:FACT]-(:GtEntity)-[:FACT]-(:GtEntity {key: $other})
RETURN 2 AS hops
LIMIT 1
