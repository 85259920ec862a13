# `docker compose up -d` serves on port 8080. For HTTPS on a domain, see config/hosting/https.env.
name: wheelhouse

services:
  wheelhouse:
    build: .
    restart: unless-stopped
    ports:
      - "${PUBLISH:-8080}:8080"
    volumes:
      - data:/data
    # Each is taken from your shell or from .env. Any other setting can be added in the same way.
    environment:
      WHEELHOUSE_PUBLIC_URL: ${WHEELHOUSE_PUBLIC_URL:-}
      WHEELHOUSE_TRUSTED_PROXIES: ${WHEELHOUSE_TRUSTED_PROXIES:-}
      WHEELHOUSE_CREATE_KEY: ${WHEELHOUSE_CREATE_KEY:-}
      WHEELHOUSE_RETENTION_DAYS: ${WHEELHOUSE_RETENTION_DAYS:-}
      WHEELHOUSE_LOG_LEVEL: ${WHEELHOUSE_LOG_LEVEL:-}
      WHEELHOUSE_LOG_FORMAT: ${WHEELHOUSE_LOG_FORMAT:-}
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    depends_on: [wheelhouse]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./config/hosting/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      UPSTREAM: wheelhouse:8080

volumes:
  data:
  certificates:
