# A hall behind Caddy, which gets and renews its certificate. See docs/hosts/server.md.
#
#     echo DOMAIN=tea.example.org > .env
#     docker compose up --detach --build
#     docker compose exec hall chaguan host-link    # your own way in, once the hall has opened

name: chaguan

services:
  hall:
    build:
      context: .
      args: [PIP_INDEX_URL, NPM_CONFIG_REGISTRY]
    environment:
      CHAGUAN_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=your.domain in the file .env (请在 .env 里写上域名)}
      # Wherever Docker puts Caddy. The hall publishes no port, so nothing else comes from there.
      CHAGUAN_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      LANGUAGE: ${LANGUAGE:-}
    volumes: ["data:/data"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN}
      HALL: hall:8000
    ports: ["80:80", "443:443"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped

volumes:
  data:
  certificates:
