// A digest of the path that a source was last read from.
MATCH (source:GtSource {key: $key})
RETURN source.origin AS origin
