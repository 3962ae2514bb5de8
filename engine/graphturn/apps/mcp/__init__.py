"""The MCP server behind `graphturn mcp`. docs/mcp.md lists its tools."""
