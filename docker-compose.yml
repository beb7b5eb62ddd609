name: clausal

services:
  clausal:
    build: .
    init: true
    restart: unless-stopped
    environment:
      CLAUSAL_DB: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to a password of 8 characters or more}
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - clausal-data:/data
      - ${CLAUSAL_DOCUMENTS:-./documents}:/documents:ro
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - fetch('http://127.0.0.1:4000/health').then((r) => process.exit(Number(!r.ok)), () => process.exit(1))
      interval: 15s
      timeout: 5s
      start_period: 30s
    depends_on:
      neo4j:
        condition: service_healthy

  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to a password of 8 characters or more}
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_client_allow__telemetry: 'false'
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j-data:/data
    healthcheck:
      test: [CMD-SHELL, 'cypher-shell -u neo4j -p "$${NEO4J_AUTH#*/}" "RETURN 1"']
      interval: 10s
      timeout: 15s
      retries: 12
      start_period: 60s

volumes:
  clausal-data:
  neo4j-data:
