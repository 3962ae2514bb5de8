// The entities of a namespace: all, or the events and those that a source lists on their own.
MATCH (entity:GtEntity)
WHERE entity.key STARTS WITH $prefix AND ($everything OR entity.listed_by IS NOT NULL OR entity.begins IS NOT NULL)
RETURN entity.key AS key, entity.scheme AS scheme, entity.id AS id, entity.name AS name, entity.type AS type,
       entity.datatype AS datatype, entity.aliases AS aliases, entity.kinds AS kinds, entity.fields AS fields,
       entity.listed_by AS listed_by,
       entity.retired AS retired, entity.begins AS begins, entity.finishes AS finishes, entity.digest AS digest
