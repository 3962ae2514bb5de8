// Notes that a namespace has been brought to today's format.
MATCH (n:GtNamespace {key: $namespace})
SET n.format = $format
