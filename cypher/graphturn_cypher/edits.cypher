// The records of the edits that speakers have made to a namespace's facts.
MATCH (change:GtChange)
WHERE change.key STARTS WITH $prefix
RETURN change.body AS body
ORDER BY change.made, change.key
