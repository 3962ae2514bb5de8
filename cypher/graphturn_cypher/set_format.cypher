// Marks a store with the format of its tables.
MERGE (f:GtFormat {key: 'format'})
SET f.version = $version
