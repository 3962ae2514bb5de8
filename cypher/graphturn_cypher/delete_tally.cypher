// Drops a part of the schema that counts nothing.
MATCH (tally:GtTally {key: $key})
DELETE tally
