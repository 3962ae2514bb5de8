// The schema's counts for one relation, or for the entities.
MATCH (tally:GtTally {key: $key})
RETURN tally.body AS body
