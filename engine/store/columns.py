"""Entities and facts in columns, which is how they reach a store in any number."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphturn.loaders.records import ABSENT, EntityRecord
from graphturn.store.database import Reader, Row

TEXT = pa.large_string()
DESCRIPTION = ["scheme", "id", "name", "type", "datatype", "aliases"]

# `listed_by` holds the sources that give an entity on its own, so that it stays without facts. An entity that is not
# `described` was only named or referred to, and never overwrites a stored one.
GIVEN_ENTITIES = pa.schema([*((name, TEXT) for name in [*DESCRIPTION, "listed_by"]), ("described", pa.bool_())])
TIMES = pa.schema([("key", TEXT), ("begins", pa.int64()), ("finishes", pa.int64()), ("digest", TEXT)])
ENTITIES = pa.schema([*((name, TEXT) for name in ["key", *DESCRIPTION, "listed_by"]), ("retired", pa.bool_())])
STORED_ENTITIES = pa.unify_schemas([ENTITIES, TIMES])
EDGES = pa.schema([(name, TEXT) for name in ("subject", "object", "relation", "source")])

Edge = tuple[str, str, str, str]  # a subject's key, an object's key, a relation and a source
SUBJECT, LABEL, OBJECT = range(3)


def texts(values: Iterable[str | None]) -> pa.Array:
    return pa.array(values, TEXT)


def whole(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    return column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column


def numbers(column: pa.Array | pa.ChunkedArray) -> NDArray[Any]:
    array: NDArray[Any] = whole(column).to_numpy(zero_copy_only=False)
    return array


def concatenated(*parts: str | pa.Array | pa.ChunkedArray) -> pa.Array:
    columns = (pa.scalar(part, TEXT) if isinstance(part, str) else part.cast(TEXT) for part in (*parts, ""))
    return whole(pc.binary_join_element_wise(*columns))


def as_json(values: Iterable[str]) -> str | None:
    """A list of aliases or sources, as a node holds it."""
    distinct = list(dict.fromkeys(values))
    return json.dumps(distinct) if distinct else None


def from_json(text: str | None) -> tuple[str, ...]:
    return tuple(json.loads(text)) if text else ()


def entity_table(records: Sequence[EntityRecord]) -> pa.Table:
    columns = {field: [getattr(record, field) for record in records] for field in DESCRIPTION}
    columns["aliases"] = [as_json(aliases) if aliases else None for aliases in columns["aliases"]]
    columns["described"] = [kind != ABSENT for kind in columns["type"]]
    return pa.table({**columns, "listed_by": pa.nulls(len(records), TEXT)}, GIVEN_ENTITIES)


def record_of(row: Row) -> EntityRecord:
    return EntityRecord(row["id"], row["name"], row["type"], row["scheme"], from_json(row["aliases"]), row["datatype"])


def stored_entities(reader: Reader, keys: pa.Array) -> pa.Table:
    return reader.run_table("entity_rows", STORED_ENTITIES, pa.table({"key": keys}))


@dataclass(frozen=True)
class FactColumns:
    """Each fact is three numbers: its subject's place in `keys`, its place in `labels`, and its object's place."""

    keys: pa.Array
    labels: Sequence[tuple[str, str]]  # a relation and a source
    rows: NDArray[np.int32]
    addresses: pa.Array | None = None  # of the keys, where they have been looked up

    @classmethod
    def of(cls, edges: Iterable[Edge]) -> Self:
        keys: dict[str, int] = {}
        labels: dict[tuple[str, str], int] = {}
        rows = [
            (
                keys.setdefault(one, len(keys)),
                labels.setdefault((name, source), len(labels)),
                keys.setdefault(other, len(keys)),
            )
            for one, other, name, source in sorted(edges)
        ]
        return cls(texts(keys), list(labels), np.array(rows, np.int32).reshape(-1, 3))

    @classmethod
    def read(cls, reader: Reader, query: str, keys: Iterable[str] | None = None, **shared: str) -> Self:
        """What a query returns as `EDGES`, run once or for each key."""
        edges = reader.run_table(query, EDGES, None if keys is None else pa.table({"key": texts(keys)}), **shared)
        ends = pa.chunked_array([*edges["subject"].chunks, *edges["object"].chunks], TEXT)
        ends, relations, sources = (
            whole(column).dictionary_encode() for column in (ends, edges["relation"], edges["source"])
        )
        names, given = relations.dictionary.to_pylist(), sources.dictionary.to_pylist()
        pairs = pa.array(numbers(relations.indices).astype(np.int64) * len(given) + numbers(sources.indices))
        pairs = pairs.dictionary_encode()
        labels = [(names[pair // len(given)], given[pair % len(given)]) for pair in pairs.dictionary.to_pylist()]
        subjects, objects = np.split(numbers(ends.indices), 2)
        return cls(ends.dictionary, labels, np.column_stack([subjects, numbers(pairs.indices), objects]))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, chosen: slice | NDArray[Any]) -> "FactColumns":
        return replace(self, rows=self.rows[chosen])

    def ends(self) -> NDArray[np.bool_]:
        """For each key, whether a fact has it."""
        used = np.zeros(len(self.keys), bool)
        used[self.rows[:, SUBJECT]] = used[self.rows[:, OBJECT]] = True
        return used

    def compact(self) -> "FactColumns":
        """The same facts, without the keys that they do not have."""
        used, rows = np.flatnonzero(self.ends()), self.rows.copy()
        places = np.empty(len(self.keys), np.int32)
        places[used] = np.arange(len(used))
        for end in (SUBJECT, OBJECT):
            rows[:, end] = places[rows[:, end]]
        return FactColumns(self.keys.take(used), self.labels, rows, self.addresses and self.addresses.take(used))

    def located(self, reader: Reader) -> "FactColumns":
        """The same facts with their entities' addresses, which any part of them keeps."""
        return replace(self, addresses=reader.addresses(self.keys)) if self.addresses is None else self

    def edges(self) -> list[Edge]:
        return list(zip(*(column.cast(TEXT).to_pylist() for column in self.table().columns), strict=True))

    def table(self) -> pa.Table:
        """`EDGES`, with each text held once."""
        relations, sources = (texts(label[part] for label in self.labels) for part in range(2))
        columns = ((SUBJECT, self.keys), (OBJECT, self.keys), (LABEL, relations), (LABEL, sources))
        return pa.table(
            [pa.DictionaryArray.from_arrays(self.rows[:, place], values) for place, values in columns], EDGES.names
        )

    def held(self, reader: Reader) -> NDArray[np.bool_]:
        """For each fact, whether the store has it from its source."""
        rows = self.table().append_column("number", pa.array(np.arange(len(self))))
        held = np.zeros(len(self), bool)
        held[numbers(reader.run_table("held_fact", pa.schema([("number", pa.int64())]), rows)["number"])] = True
        return held
