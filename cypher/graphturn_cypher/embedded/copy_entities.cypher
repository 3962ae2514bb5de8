// Adds many new entities from an Arrow table. Never run it in a transaction.
COPY GtEntity(key, namespace, scheme, id, name, type, datatype, aliases, listed_by, retired) FROM $rows
