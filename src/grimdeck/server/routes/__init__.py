"""The HTTP and WebSocket routes, and the middleware around them."""
