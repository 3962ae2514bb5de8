"""Reading the graph: one speaker's view of it, and subgraphs."""
