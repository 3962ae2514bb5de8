// Drops a part of the dialogue's state.
MATCH (state:GtState {key: $key})
DETACH DELETE state
