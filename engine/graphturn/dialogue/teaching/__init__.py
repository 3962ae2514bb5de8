"""Being told facts: from a statement to its read-back, its edits, and questions on what was so before."""
