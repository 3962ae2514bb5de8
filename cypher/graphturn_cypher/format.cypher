// The store's format version.
MATCH (f:GtFormat {key: 'format'})
RETURN f.version AS version
