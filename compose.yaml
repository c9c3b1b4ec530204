# Renao behind Caddy, with HTTPS. It needs only RENAO_DOMAIN: see docs/host/hosting.md.
name: renao

x-service: &service
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

services:
  renao:
    <<: *service
    build: .
    image: ${RENAO_IMAGE:-}
    init: true
    environment:
      RENAO_PUBLIC_URL: https://${RENAO_DOMAIN:?write your domain name in the file .env, as in RENAO_DOMAIN=cards.club.example}/
      # Docker picks Caddy's address from these. No other container is on the network "private".
      RENAO_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      RENAO_KEEP_DAYS:
      RENAO_LANG:
      RENAO_VERBOSE:
    networks: [private]
    volumes: ["games:/data"]

  caddy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    depends_on:
      renao: { condition: service_healthy }
    environment:
      RENAO_DOMAIN:
    networks: [public, private]
    # IPv4 alone: Docker would relay IPv6 from an address of its own, so that all those visitors
    # shared one address's limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    tmpfs: [/tmp, /config]

networks:
  public:
  private:
    internal: true

volumes:
  games:
  certificates:
