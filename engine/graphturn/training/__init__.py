"""Builds the shipped weights, or a user's own. Needs the `train` extra."""
