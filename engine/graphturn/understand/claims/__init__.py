"""Reads the claims out of a reply, and looks them up."""
