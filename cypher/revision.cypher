// How many times the namespace's knowledge has changed.
MATCH (n:GtNamespace {key: $namespace})
RETURN n.revision AS revision
