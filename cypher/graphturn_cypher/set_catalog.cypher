// Lists the parts of the name index, and the hubs.
MATCH (n:GtNamespace {key: $namespace})
SET n.names = $names, n.hubs = $hubs
