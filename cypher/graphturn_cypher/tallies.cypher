// All of a namespace's schema.
MATCH (tally:GtTally)
WHERE tally.key STARTS WITH $prefix
RETURN tally.body AS body
