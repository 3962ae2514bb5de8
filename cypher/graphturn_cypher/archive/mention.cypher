// A dialogue's mentions, as add_mention takes them.
MATCH (:GtDialogue {key: $key})-[:HAS]->(utterance:GtUtterance)-[:MENTIONS]->(mention:GtMention)
WHERE utterance.position < $length
RETURN mention.key AS key, utterance.key AS utterance, mention.number AS number, mention.text AS text,
       mention.from_char AS from_char, mention.to_char AS to_char, mention.kind AS kind, mention.focus AS focus
