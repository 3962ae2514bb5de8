# Write NEO4J_PASSWORD and GRAPHTURN_TOKEN to .env as docs/neo4j.md shows, and run `docker compose up -d`.
# The page is then at http://localhost:8000 and Neo4j Browser at http://localhost:7474.
services:
  neo4j:
    image: neo4j:5.26.30-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD to 8 or more letters and digits, with no slash, as docs/neo4j.md shows}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j-data:/data
    healthcheck:
      test: ["CMD-SHELL", "cypher-shell -u neo4j -p \"$${NEO4J_AUTH#neo4j/}\" 'RETURN 1'"]
      interval: 10s
      timeout: 10s
      retries: 12
      start_period: 20s

  graphturn:
    build: .
    command: [serve, --host, 0.0.0.0, --allow-host, graphturn, --workers, "${GRAPHTURN_WORKERS:-1}"]
    restart: unless-stopped
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD}
      GRAPHTURN_TOKEN: ${GRAPHTURN_TOKEN:-} # the server does not start without one, but `up neo4j` needs none
      GRAPHTURN_CHAT_TOKEN: ${GRAPHTURN_CHAT_TOKEN:-}
      TZ: ${TZ:-UTC}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - graphturn-data:/data

volumes:
  graphturn-data:
  neo4j-data:
