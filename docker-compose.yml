name: clausal

x-stores: &stores
  CLAUSAL_DB: bolt://neo4j:7687
  NEO4J_USERNAME: neo4j
  NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to a password of 8 characters or more}
  CLAUSAL_QUEUE: redis://redis:6379

services:
  clausal:
    build: .
    init: true
    restart: unless-stopped
    environment:
      <<: *stores
      CLAUSAL_ADMIN_KEY: ${CLAUSAL_ADMIN_KEY:?Set CLAUSAL_ADMIN_KEY to a long random secret, as from openssl rand -hex 32}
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
        - fetch('http://127.0.0.1:4000/ready').then((r) => process.exit(Number(!r.ok)), () => process.exit(1))
      interval: 15s
      timeout: 5s
      start_period: 30s
    depends_on:
      neo4j:
        condition: service_healthy

  # Workers share no disk. Each keeps the encoder in a volume of its own.
  worker:
    build: .
    command: [clausal, worker]
    init: true
    restart: unless-stopped
    environment: *stores
    deploy:
      replicas: ${CLAUSAL_WORKERS:-2}
    depends_on:
      neo4j:
        condition: service_healthy
      redis:
        condition: service_healthy

  # It holds only ids, which workers put back after a restart. So it keeps nothing, and no port is published.
  redis:
    image: redis:7.2-alpine
    command: [redis-server, --save, '', --appendonly, 'no']
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 10s
      timeout: 5s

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
