"""Stage 4: linked entities to the facts that matter now."""
