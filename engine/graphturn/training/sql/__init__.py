"""Turns SQL on a SQLite file into a `Query` on the graph that the file loads as."""
