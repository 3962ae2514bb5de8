// Adds new entities from an Arrow table.
LOAD FROM $rows
CREATE (:GtEntity {
  key: key, namespace: namespace, scheme: scheme, id: id, name: name,
  type: type, datatype: datatype, aliases: aliases, retired: false})
