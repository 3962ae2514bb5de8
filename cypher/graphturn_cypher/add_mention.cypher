// `kind` and `focus` help later pronouns choose their antecedent.
MATCH (utterance:GtUtterance {key: $utterance})
CREATE (utterance)-[:MENTIONS]->(:GtMention {
  key: $key, number: $number, text: $text, from_char: $from_char, to_char: $to_char, kind: $kind, focus: $focus})
