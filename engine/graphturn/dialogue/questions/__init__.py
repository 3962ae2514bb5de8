"""Questions about any graph: which path a question asks for, and what narrows its answers."""
