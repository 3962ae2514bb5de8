// Where the server offers Neo4j Browser.
SHOW SETTINGS 'server.http.listen_address' YIELD value
