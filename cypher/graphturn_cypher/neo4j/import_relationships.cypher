// Every relationship among a user's own nodes. $ids names the properties that a mapping takes as ids.
MATCH (one)-[edge]->(other)
WHERE none(label IN labels(one) + labels(other) WHERE label =~ 'Gt[A-Z].*' OR label IN $left_out)
RETURN type(edge) AS type, properties(edge) AS properties,
       [node IN [one, other] | [elementId(node), labels(node), [key IN $ids | node[key]]]] AS ends
