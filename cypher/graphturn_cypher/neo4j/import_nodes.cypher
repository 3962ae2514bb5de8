// Every node of a user's own graph. The engine's nodes, which may share the database, have a Gt label.
MATCH (node) WHERE none(label IN labels(node) WHERE label =~ 'Gt[A-Z].*' OR label IN $left_out)
RETURN elementId(node) AS element, labels(node) AS labels, properties(node) AS properties
