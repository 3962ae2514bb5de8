// Replaces a part of the schema.
MERGE (tally:GtTally {key: $key})
SET tally.body = $body
