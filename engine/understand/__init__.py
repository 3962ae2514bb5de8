"""Stage 3: tagged words and links to typed requests."""
