// Adds a new entity.
CREATE (:GtEntity {
  key: $key, namespace: $namespace, scheme: $scheme, id: $id, name: $name, type: $type, datatype: $datatype,
  aliases: $aliases, listed_by: $listed_by, retired: $retired})
