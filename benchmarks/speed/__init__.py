"""The parts of turns.py."""
