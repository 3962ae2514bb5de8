// The parts of the name index and the hubs, unless the reader has seen this revision.
MATCH (n:GtNamespace {key: $namespace})
WHERE n.revision <> $revision
RETURN n.revision AS revision, n.names AS names, n.hubs AS hubs
