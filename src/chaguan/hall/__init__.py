"""The server: tables, accounts, storage, and the HTTP and WebSocket routes."""
