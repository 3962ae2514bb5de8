// The COPY that the last transaction left to do, if any.
MATCH (f:GtFormat {key: 'format'})
WHERE f.owed IS NOT NULL
RETURN f.owed AS owed
