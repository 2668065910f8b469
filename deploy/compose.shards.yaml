# Two processes, a shard each, on PostgreSQL. Copy example.env to .env in this folder and set POSTGRES_PASSWORD, then:
# docker compose -f compose.shards.yaml up -d --build
name: swietlica-shards

x-bot: &bot
  extends:
    file: compose.yaml
    service: bot
  depends_on:
    postgres:
      condition: service_healthy

x-shared: &shared
  SWIETLICA_DATABASE: postgresql://swietlica@postgres/swietlica
  PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
  SWIETLICA_SHARD_COUNT: "2"

services:
  shard-0:
    <<: *bot
    environment:
      <<: *shared
      SWIETLICA_SHARD_IDS: "0"
    volumes:
      - shard-0:/data

  shard-1:
    <<: *bot
    environment:
      <<: *shared
      SWIETLICA_SHARD_IDS: "1"
    volumes:
      - shard-1:/data

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: swietlica
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=swietlica]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging:
      driver: local

volumes:
  shard-0:
  shard-1:
  postgres:
