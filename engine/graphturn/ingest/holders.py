"""The entities that have one id: those of the store, and those that a load has given so far."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import pyarrow as pa
import pyarrow.compute as pc

from graphturn.store.columns import DESCRIPTION, STORED_ENTITIES, record_of
from graphturn.store.knowledge import KnowledgeReader
from graphturn_loaders.directory import DIRECTORY_TYPES, TABLE
from graphturn_loaders.records import EntityRecord

_UNSPECIFIC = re.compile(TABLE + "[0-9a-f]{8}")  # of a heading such as ID, which does not say what it counts


@dataclass(slots=True)
class Holder:
    record: EntityRecord
    key: str | None = None  # None unless it is stored
    taken: bool = False  # by a row of this load


@cache
def family_of(scheme: str) -> str | None:
    """None for ids that mean the same in every file, as a dump's do and those of a mapping's scheme."""
    return TABLE if scheme.startswith(TABLE) else scheme if scheme in DIRECTORY_TYPES else None


class Holders:
    def __init__(self, knowledge: KnowledgeReader, *, is_empty: bool) -> None:
        self._knowledge, self._is_empty = knowledge, is_empty
        self._stored: dict[str, tuple[list[str], pa.Table]] = {}  # by family, in the order of their ids
        self._by_id: dict[tuple[str, str], list[Holder]] = {}
        self._by_key: dict[str, Holder] = {}

    def of(self, scheme: str, identity: str) -> list[Holder]:
        """Those that a row with this id may be, those of its own scheme first."""
        if not (family := self._of_family(scheme, identity)):
            return []
        found = [holder for holder in family if _may_meet(scheme, holder.record.scheme)]
        return sorted(found, key=lambda holder: holder.record.scheme != scheme)

    def at(self, scheme: str, identity: str) -> Holder | None:
        holders = self._of_family(scheme, identity)
        return next((one for one in holders if (one.record.scheme, one.record.id) == (scheme, identity)), None)

    def add(self, record: EntityRecord, given_id: str, *, taken: bool = False) -> Holder:
        holder = Holder(record, taken=taken)
        for identity in {given_id, record.id}:
            self._of_family(record.scheme, identity).append(holder)
        return holder

    def _of_family(self, scheme: str, identity: str) -> list[Holder]:
        family = family_of(scheme) or scheme
        if (family, identity) not in self._by_id:
            self._by_id[family, identity] = [] if self._is_empty else list(self._read(family, identity))
        return self._by_id[family, identity]

    def _read(self, family: str, identity: str) -> Iterator[Holder]:
        """One that was kept apart has more after its id, as `1 Rake` has."""
        if family not in self._stored:
            reader, prefix = self._knowledge.reader, self._knowledge.keys.within(family)
            table = reader.run_table("all_entities", STORED_ENTITIES, prefix=prefix, everything=True)
            table = table.filter(pc.invert(table["retired"])).select(["key", *DESCRIPTION]).sort_by("id")
            self._stored[family] = table["id"].to_pylist(), table
        ids, table = self._stored[family]
        start, end = bisect_left(ids, identity), bisect_left(ids, f"{identity}!")
        for row in table[start:end].to_pylist() if start < end else ():
            if row["id"] == identity or not row["id"].startswith(row["name"]):
                yield self._by_key.setdefault(row["key"], Holder(record_of(row), row["key"]))


def _may_meet(scheme: str, other: str) -> bool:
    """`ID` may be a `movieId`, but a `bookId` is none."""
    return scheme == other or bool(_UNSPECIFIC.fullmatch(scheme) or _UNSPECIFIC.fullmatch(other))
