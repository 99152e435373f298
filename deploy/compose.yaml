# In this folder: echo TENTO_URL=https://sueca.example > .env && docker compose up --build --detach
name: tento

services:
  tento:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: --public-url ${TENTO_URL:?} --trust-proxy ${TENTO_FLAGS:-}
    env_file: .env
    volumes: [rooms:/data]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment: { TENTO_URL: '${TENTO_URL:?}', TENTO_UPSTREAM: 'tento:4120' }
    ports: ['80:80', '443:443']
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped

volumes:
  rooms:
  certificates:
