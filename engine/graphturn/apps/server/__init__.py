"""The HTTP server behind `graphturn serve`. Its interface is the routes; docs/server.md lists them."""
