// Notes a COPY that belongs to this transaction or, given null, that it is done.
MATCH (f:GtFormat {key: 'format'})
SET f.owed = $owed
