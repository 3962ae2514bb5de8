// The events whose keys begin alike, as those of one series do.
MATCH (event:GtEntity)
WHERE event.key STARTS WITH $prefix AND event.begins IS NOT NULL AND NOT event.retired
RETURN event
