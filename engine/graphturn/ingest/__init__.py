"""Changing knowledge: loads, edits and exports."""
