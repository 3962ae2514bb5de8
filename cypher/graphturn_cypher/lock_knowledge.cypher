// Starts each change of knowledge. Writing the node locks it, so changes in one namespace take turns.
MERGE (n:GtNamespace {key: $namespace})
ON CREATE SET n.revision = 1, n.names = '[]', n.hubs = '[]', n.format = $format
ON MATCH SET n.revision = n.revision + 1
RETURN n.revision AS revision, n.names AS names, n.hubs AS hubs
