x-tracetriage: &tracetriage
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 35s # Jobs in hand get 25 seconds.
  depends_on:
    database:
      condition: service_healthy
  environment:
    TRACETRIAGE_DATABASE_URL: postgresql://tracetriage@database/tracetriage
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose one in .env}
    TRACETRIAGE_APP_ID: ${TRACETRIAGE_APP_ID:?set it in .env}
    TRACETRIAGE_PRIVATE_KEY: ${TRACETRIAGE_PRIVATE_KEY:?set it in .env, in double quotes}
    TRACETRIAGE_WEBHOOK_SECRET: ${TRACETRIAGE_WEBHOOK_SECRET:?set it in .env}
    TRACETRIAGE_CONSOLE_TOKEN: ${TRACETRIAGE_CONSOLE_TOKEN:-}
    TRACETRIAGE_GITHUB_URL: ${TRACETRIAGE_GITHUB_URL:-}
    TRACETRIAGE_OWNERS: ${TRACETRIAGE_OWNERS:-}
    TRACETRIAGE_ATTACHMENT_HOSTS: ${TRACETRIAGE_ATTACHMENT_HOSTS:-}
    TRACETRIAGE_COMMENTS_PER_HOUR: ${TRACETRIAGE_COMMENTS_PER_HOUR:-}
    TRACETRIAGE_WRITES_PER_MINUTE: ${TRACETRIAGE_WRITES_PER_MINUTE:-}
    TRACETRIAGE_WRITES_PER_HOUR: ${TRACETRIAGE_WRITES_PER_HOUR:-}
    TRACETRIAGE_SWEEP_MINUTES: ${TRACETRIAGE_SWEEP_MINUTES:-}

services:
  web:
    <<: *tracetriage
    command: [serve, --host, 0.0.0.0, --role, web]
    ports: ["127.0.0.1:8000:8000"]
  worker:
    <<: *tracetriage
    command: [serve, --host, 0.0.0.0, --role, worker]
    deploy:
      replicas: 2
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tracetriage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one in .env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tracetriage]
      interval: 5s
    volumes: ["database:/var/lib/postgresql/data"]

volumes:
  database:
