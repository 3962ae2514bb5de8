// Adds a new entity.
CREATE (:GtEntity {
  key: $key, namespace: $namespace, scheme: $scheme, id: $id, name: $name, type: $type, datatype: $datatype,
  aliases: $aliases, kinds: $kinds, fields: $fields, number: $number, unit: $unit,
  listed_by: $listed_by, retired: $retired})
