// Each entity's element id, by which a write finds it much faster than by its key. A missing one's is ''.
WITH split($keys, $between) AS keys
UNWIND range(0, size(keys) - 1) AS place
WITH place, keys[place] AS key
OPTIONAL MATCH (entity:GtEntity {key: key})
WITH place, coalesce(elementId(entity), '') AS address
ORDER BY place
RETURN collect(address) AS addresses
