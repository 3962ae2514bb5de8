// Adds many new entities from an Arrow table, whose $columns are written in. Never run it in a transaction.
COPY GtEntity($columns) FROM $rows
