// The labels and relationship types of a user's own graph, against which a mapping is checked.
CALL db.labels() YIELD label WHERE NOT label =~ 'Gt[A-Z].*'
RETURN 'labels' AS section, label AS name
UNION ALL
CALL db.relationshipTypes() YIELD relationshipType
RETURN 'relationships' AS section, relationshipType AS name
