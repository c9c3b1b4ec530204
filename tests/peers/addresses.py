"""Where things are. Each `Internet` is apart from all others, so they all use the same ones."""

SERVERS = "198.51.100.1"  # of a range that is kept for documentation
SITE_PORT, RELAY_PORT, DEAD_PORT, TURN_PORT = 443, 7447, 7448, 3478
SITE_ORIGIN = "https://site.test"
RELAY = f"wss://relay.test:{RELAY_PORT}"
DEAD_RELAY = f"wss://dead-relay.test:{DEAD_PORT}"
TURN_USER, TURN_PASSWORD = "renao", "for-tests"
ICE_SERVERS = [
    {"urls": f"stun:{SERVERS}:{TURN_PORT}"},
    {"urls": f"turn:{SERVERS}:{TURN_PORT}", "username": TURN_USER, "credential": TURN_PASSWORD},
]
