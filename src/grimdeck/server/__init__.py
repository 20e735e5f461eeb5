"""The web server: stored tables, their bots, and the HTTP and WebSocket routes to them."""
