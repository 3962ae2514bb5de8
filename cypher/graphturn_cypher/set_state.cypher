// Replaces a part of the dialogue's state.
MATCH (state:GtState {key: $key})
SET state.body = $body
