// All that a turn reads about its dialogue. A mention's distance is a path from the last utterance:
// back along NEXT, out to the mention, and over REFERS_TO. The revision says whether knowledge has changed.
OPTIONAL MATCH (namespace:GtNamespace {key: $namespace})
OPTIONAL MATCH (dialogue:GtDialogue {key: $key})
WITH namespace, dialogue, dialogue.head AS head, dialogue.length AS length
OPTIONAL MATCH (last:GtUtterance {key: $namespace + '/' + toString(length - 1) + '/' + dialogue.id})
CALL (last) {
  MATCH back = (last)<-[:NEXT*0..15]-(utterance)
  RETURN collect({
    distance: length(back) + 2, position: utterance.position, role: utterance.role, text: utterance.text,
    links: COLLECT {
      MATCH (utterance)-[:MENTIONS]->(mention)-[:REFERS_TO]->(entity)
      RETURN {mention: mention {.number, .text, .kind, .focus, .chained}, entity: properties(entity)}
    }
  }) AS utterances
}
RETURN namespace.revision AS revision, head, length, dialogue.updated AS updated, utterances,
       COLLECT { MATCH (dialogue)-[:HOLDS]->(state) RETURN state {.kind, .body} } AS state,
       COLLECT { MATCH (:GtTurnId {key: $turn})-[:NAMES]->(reply) RETURN reply.turn } AS turns
