// A place that is no room was listed only for its events, so nothing keeps it once it has no facts.
MATCH (place:GtEntity {key: $key})
WHERE place.scheme = 'place' AND place.type = 'place' AND NOT EXISTS { MATCH (place)-[:FACT]-() }
SET place.listed_by = NULL
