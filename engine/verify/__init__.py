"""Stage 6: drops replies that the graph does not support."""
