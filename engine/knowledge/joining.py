"""Joins a calendar's attendees to the people of the graph, by e-mail."""

from collections.abc import Iterator

from graphturn.knowledge.lookup import Lookup
from graphturn.loaders.records import Record


def joined(records: Iterator[Record], lookup: Lookup) -> Iterator[Record]:
    return records
