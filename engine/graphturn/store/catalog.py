"""What a namespace's own node holds: its revision, the parts of its name index, and its hubs."""

import json
from typing import NamedTuple, Self

from graphturn.store.database import Row, decoding


class Part(NamedTuple):
    """A segment of the name index, stored in pages."""

    name: str
    pages: int
    rows: int
    retired: int


class Catalog(NamedTuple):
    revision: int = 0
    parts: tuple[Part, ...] = ()  # oldest first
    hubs: frozenset[str] = frozenset()

    @classmethod
    def from_row(cls, row: Row) -> Self:
        with decoding("catalog"):
            parts = tuple(Part(*part) for part in json.loads(row["names"]))
            return cls(row["revision"], parts, frozenset(json.loads(row["hubs"])))

    def to_row(self) -> Row:
        return {"names": json.dumps(self.parts), "hubs": json.dumps(sorted(self.hubs))}
