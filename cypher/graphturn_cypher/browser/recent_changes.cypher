// Recent changes to the calendar and to facts: the last ten, with who asked for each and in which utterance.
MATCH (change:GtChange)
WHERE change.key STARTS WITH $namespace + '/'
WITH change ORDER BY change.made DESC LIMIT 10
MATCH parties = (change)-[:CHANGED|ASKED_BY]->()
OPTIONAL MATCH cause = ()-[:CAUSED]->(change)
RETURN parties, cause
