"""Sessions in a browser: the page's files, its encrypted WebSocket and its view models."""
