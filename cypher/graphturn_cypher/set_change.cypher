// Rewrites the record of a change.
MATCH (change:GtChange {key: $key})
SET change.body = $body
