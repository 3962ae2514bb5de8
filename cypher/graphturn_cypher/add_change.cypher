// Records a change with who asked for it, and in which utterance. For an edit, $event is the subject of its facts.
MATCH (utterance:GtUtterance {key: $utterance})
MATCH (speaker:GtEntity {key: $speaker})
MATCH (event:GtEntity {key: $event})
CREATE (utterance)-[:CAUSED]->(change:GtChange {key: $key, made: $made, undoes: $undoes, body: $body}),
       (change)-[:ASKED_BY]->(speaker), (change)-[:CHANGED]->(event)
