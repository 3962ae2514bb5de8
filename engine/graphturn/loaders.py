"""The records that `Engine.load` takes from a program, and the subset that it can cut out of a dump."""

from graphturn_loaders import EntityRecord, EventRecord, FactRecord, Notice, Record, Skipped, Subset

__all__ = ["EntityRecord", "EventRecord", "FactRecord", "Notice", "Record", "Skipped", "Subset"]
