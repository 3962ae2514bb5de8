// What the store holds under a key.
MATCH (entity:GtEntity {key: $key})
RETURN entity.key AS key, entity.scheme AS scheme, entity.id AS id, entity.name AS name, entity.type AS type,
       entity.datatype AS datatype, entity.aliases AS aliases, entity.kinds AS kinds, entity.fields AS fields,
       entity.listed_by AS listed_by,
       entity.retired AS retired, entity.begins AS begins, entity.finishes AS finishes, entity.digest AS digest
