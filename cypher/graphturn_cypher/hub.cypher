// How many facts a hub has, by relation and source, as JSON.
MATCH (hub:GtHub {key: $key})
RETURN hub.fans AS fans
