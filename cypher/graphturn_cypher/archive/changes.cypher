// A namespace's changes, also those whose dialogue is erased.
MATCH (change:GtChange)
WHERE change.key STARTS WITH $prefix
MATCH (change)-[:ASKED_BY]->(speaker:GtEntity)
MATCH (change)-[:CHANGED]->(event:GtEntity)
RETURN change.key AS key, speaker.key AS speaker, event.key AS event, change.made AS made, change.undoes AS undoes,
       change.body AS body
ORDER BY made, key
