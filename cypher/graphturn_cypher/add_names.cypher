// One page of a part of the name index.
CREATE (:GtNames {key: $key, body: $body})
