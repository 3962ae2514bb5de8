"""Reads an utterance as a query on any graph."""
