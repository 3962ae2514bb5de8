"""The graph-masked generator."""
