"""Domain packs: Jinja wording, relation aliases and example phrases."""
