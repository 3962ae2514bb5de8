// What one utterance's mentions refer to.
MATCH (:GtUtterance {key: $key})-[:MENTIONS]->(m:GtMention)-[:REFERS_TO]->(e:GtEntity)
RETURN {number: m.number, text: m.text, kind: m.kind, focus: m.focus, chained: m.chained} AS mention,
       {key: e.key, scheme: e.scheme, id: e.id, name: e.name, type: e.type, datatype: e.datatype,
        retired: e.retired} AS entity
