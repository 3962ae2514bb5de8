// Adds many new facts from an Arrow table of subject, object, relation and source. Never run it in a transaction.
COPY FACT FROM $rows
