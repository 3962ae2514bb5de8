// One page of the name index.
MATCH (page:GtNames {key: $key})
RETURN page.body AS body
