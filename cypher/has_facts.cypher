// One row if any fact still touches the entity.
MATCH (:GtEntity {key: $key})-[:FACT]-(:GtEntity)
RETURN 1 AS found
LIMIT 1
