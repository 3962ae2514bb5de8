"""Labelled utterances for the tagger."""
