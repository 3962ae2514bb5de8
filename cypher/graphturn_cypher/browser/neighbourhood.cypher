// An entity's neighbourhood: up to fifty facts around the entities with this name.
MATCH (entity:GtEntity {namespace: $namespace, name: $name})
MATCH fact = (entity)-[:FACT]-(other:GtEntity)
WHERE NOT other.retired
RETURN fact
LIMIT 50
