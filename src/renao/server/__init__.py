"""The tables over HTTP and WebSocket, and the built client."""
