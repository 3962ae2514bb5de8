// One row if the namespace still has format 1.
MATCH (n:GtNamespace {key: $namespace})
WHERE n.format IS NULL
RETURN n.revision AS revision
