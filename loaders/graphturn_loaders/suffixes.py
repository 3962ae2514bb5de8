"""The file names that promise a format. A file of another name is known by its content alone."""

TABLE = (".csv", ".tsv", ".tab", ".psv")
WORKBOOK = (".xlsx", ".xlsm")
JSON_LINES = (".jsonl", ".ndjson")
JSON = (".json", *JSON_LINES)
RDF_LINES = (".nt", ".nq", ".ntriples", ".nquads")
TURTLE = (".ttl", ".turtle", ".trig", ".n3")
CALENDAR = (".ics", ".ical")
DATA = (*TABLE, *WORKBOOK, *JSON, *RDF_LINES, *TURTLE, *CALENDAR)
