// Adds many new facts from an Arrow table of subject, object and the $columns. Never run it in a transaction.
COPY FACT($columns) FROM $rows
