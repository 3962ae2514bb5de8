// Appends to the log of changed names.
CREATE (:GtNames {key: $key, namespace: $namespace, revision: $revision, body: $body})
