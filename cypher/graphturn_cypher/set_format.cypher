// Marks a new store with its format version.
MERGE (f:GtFormat {key: 'format'})
ON CREATE SET f.version = $version
