# The bot on SQLite:      docker compose up --detach --build
# The bot on PostgreSQL:  three more lines in .env, then the same command. See docs/hosting.md.
name: sekundant

services:
  bot:
    build: .
    env_file: .env
    environment:
      PORT: "8080"
    # For a proxy on the host. Docker Desktop has this name already, and Linux does not.
    extra_hosts:
      - host.docker.internal:host-gateway
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    healthcheck:
      test: [CMD, python, -c, "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8080); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
      start_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: sekundant
      # With none, the server refuses to start. `:?` here would stop those who use SQLite too.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sekundant]
      interval: 3s
      retries: 20

volumes:
  data:
  postgres:
