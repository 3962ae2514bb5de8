// The log of changed names, from which each process's name index catches up.
MATCH (n:GtNames)
WHERE n.namespace = $namespace AND n.revision > $revision
RETURN n.revision AS revision, n.body AS body
ORDER BY revision
