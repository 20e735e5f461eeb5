"""What the server offers over HTTP and the WebSocket."""
