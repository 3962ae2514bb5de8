"""Stage 2: mentions to entities."""
