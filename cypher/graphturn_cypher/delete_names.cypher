// Drops a page of the name index that was merged into another.
MATCH (page:GtNames {key: $key})
DELETE page
