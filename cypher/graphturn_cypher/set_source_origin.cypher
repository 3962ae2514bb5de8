// Notes where a source was read from.
MERGE (source:GtSource {key: $key})
SET source.origin = $origin
