"""Entities and facts in columns, which is how they reach a store in any number."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphturn.core.values import measure_of
from graphturn.store.database import Reader, Row
from graphturn.store.qualifiers import number_columns, packed, unpacked
from graphturn_loaders.records import ABSENT, EntityRecord

TEXT = pa.large_string()
DESCRIPTION = ["scheme", "id", "name", "type", "datatype", "aliases"]

# `listed_by` holds the sources that give an entity on its own, so that it stays without facts. An entity that is not
# `described` was only named or referred to, and never overwrites a stored one.
_GIVEN = [(name, TEXT) for name in [*DESCRIPTION, "kinds", "fields", "listed_by"]]
GIVEN_ENTITIES = pa.schema([*_GIVEN, ("described", pa.bool_())])
TIMES = pa.schema([("key", TEXT), ("begins", pa.int64()), ("finishes", pa.int64()), ("digest", TEXT)])
ENTITIES = pa.schema([("key", TEXT), *_GIVEN, ("retired", pa.bool_())])
STORED_ENTITIES = pa.unify_schemas([ENTITIES, TIMES])
EDGES = pa.schema([(name, TEXT) for name in ("subject", "object", "relation", "source", "qualifiers")])

Edge = tuple[str, str, str, str, str]  # a subject's key, an object's key, a relation, a source and packed qualifiers
SUBJECT, LABEL, OBJECT, QUALIFIERS = range(4)
PLAIN = pa.array([""], TEXT)  # the qualifiers of facts that have none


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


def kinds_json(pairs: Iterable[Sequence[str]]) -> str | None:
    """Each kind with the source that gave it, as a node holds them."""
    distinct = sorted(set(map(tuple, pairs)))
    return json.dumps(distinct) if distinct else None


def kind_pairs(text: str | None) -> list[list[str]]:
    pairs: list[list[str]] = json.loads(text) if text else []
    return pairs


def entity_table(records: Sequence[EntityRecord], source: str = "") -> pa.Table:
    """`source` is the one that gives their kinds."""
    columns = {field: [getattr(record, field) for record in records] for field in DESCRIPTION}
    columns["aliases"] = [as_json(aliases) if aliases else None for aliases in columns["aliases"]]
    kinds = {own: kinds_json((kind, source) for kind in own) for own in {tuple(record.kinds) for record in records}}
    columns["kinds"] = [kinds[tuple(record.kinds)] for record in records]
    columns["fields"] = [packed(dict(record.fields)) if record.fields else None for record in records]
    columns["described"] = [kind != ABSENT for kind in columns["type"]]
    return pa.table({**columns, "listed_by": pa.nulls(len(records), TEXT)}, GIVEN_ENTITIES)


def record_of(row: Row) -> EntityRecord:
    described = row["id"], row["name"], row["type"], row["scheme"], from_json(row["aliases"]), row["datatype"]
    if not (row.get("kinds") or row.get("fields")):
        return EntityRecord(*described)
    fields = tuple((name, value.name) for name, value in unpacked(row["fields"])[0].items())
    return EntityRecord(*described, kinds=tuple(kind for kind, _ in kind_pairs(row["kinds"])), fields=fields)


def measured(entities: pa.Table) -> pa.Table:
    """With each literal's `number` and `unit`."""
    is_typed = whole(pc.not_equal(entities["datatype"].fill_null("text"), "text"))
    names, datatypes = (entities[column].filter(is_typed).to_pylist() for column in ("name", "datatype"))
    measures = list(map(measure_of, names, datatypes))
    for index, (column, kind) in enumerate([("number", pa.float64()), ("unit", TEXT)]):
        values = pa.array([measure and measure[index] for measure in measures], kind)
        entities = entities.append_column(column, pc.replace_with_mask(pa.nulls(len(entities), kind), is_typed, values))
    return entities


def stored_entities(reader: Reader, keys: pa.Array) -> pa.Table:
    return reader.run_table("entity_rows", STORED_ENTITIES, pa.table({"key": keys}))


@dataclass(frozen=True)
class FactColumns:
    """Each fact is four numbers: its places in `keys`, `labels`, `keys` and `qualifiers`."""

    keys: pa.Array
    labels: Sequence[tuple[str, str]]  # a relation and a source
    rows: NDArray[np.int32]
    qualifiers: pa.Array  # packed; the first is that of a plain fact
    # Of the keys, where they have been looked up.
    addresses: pa.Array | None = None
    profiles: pa.Array | None = None

    @classmethod
    def of(cls, edges: Iterable[Edge]) -> Self:
        keys: dict[str, int] = {}
        labels: dict[tuple[str, str], int] = {}
        qualifiers = {"": 0}
        rows = [
            (
                keys.setdefault(one, len(keys)),
                labels.setdefault((name, source), len(labels)),
                keys.setdefault(other, len(keys)),
                qualifiers.setdefault(qualified, len(qualifiers)),
            )
            for one, other, name, source, qualified in sorted(edges)
        ]
        return cls(texts(keys), list(labels), np.array(rows, np.int32).reshape(-1, 4), texts(qualifiers))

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
        qualifiers = whole(pa.chunked_array([PLAIN, *edges["qualifiers"].fill_null("").chunks])).dictionary_encode()
        rows = np.column_stack([subjects, numbers(pairs.indices), objects, numbers(qualifiers.indices)[1:]])
        return cls(ends.dictionary, labels, rows, qualifiers.dictionary)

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
        """The same facts, without the keys and qualifiers that they do not have."""
        used, rows = np.flatnonzero(self.ends()), self.rows.copy()
        places = np.empty(len(self.keys), np.int32)
        places[used] = np.arange(len(used))
        for end in (SUBJECT, OBJECT):
            rows[:, end] = places[rows[:, end]]
        qualifiers = PLAIN
        if self.any_qualified:
            kept = np.union1d([0], rows[:, QUALIFIERS])
            qualifiers, rows[:, QUALIFIERS] = self.qualifiers.take(kept), kept.searchsorted(rows[:, QUALIFIERS])
        looked_up = (None if column is None else column.take(used) for column in (self.addresses, self.profiles))
        return FactColumns(self.keys.take(used), self.labels, rows, qualifiers, *looked_up)

    @property
    def any_qualified(self) -> bool:
        return bool(self.rows[:, QUALIFIERS].any())

    def located(self, reader: Reader) -> "FactColumns":
        """The same facts with their entities' addresses, which any part of them keeps."""
        return replace(self, addresses=reader.addresses(self.keys)) if self.addresses is None else self

    def edges(self) -> list[Edge]:
        return list(zip(*(column.cast(TEXT).to_pylist() for column in self.table().columns), strict=True))

    def table(self) -> pa.Table:
        """`EDGES`, with each text held once."""
        relations, sources = (texts(label[part] for label in self.labels) for part in range(2))
        columns = ((SUBJECT, self.keys), (OBJECT, self.keys), (LABEL, relations), (LABEL, sources))
        encoded = [pa.DictionaryArray.from_arrays(self.rows[:, place], values) for place, values in columns]
        return pa.table(
            [*encoded, pa.DictionaryArray.from_arrays(self.rows[:, QUALIFIERS], self.qualifiers)], EDGES.names
        )

    def typed_table(self) -> pa.Table:
        """As edges hold them: with null for no qualifiers, and with their first numbers in columns."""
        places = pa.array(self.rows[:, QUALIFIERS], mask=self.rows[:, QUALIFIERS] == 0)
        table = self.table().drop_columns("qualifiers")
        for name, column in {"qualifiers": self.qualifiers, **number_columns(self.qualifiers)}.items():
            table = table.append_column(name, column.take(places))
        return table

    def held(self, reader: Reader) -> NDArray[np.bool_]:
        """For each fact, whether the store has it from its source."""
        rows = self.table().append_column("number", pa.array(np.arange(len(self))))
        held = np.zeros(len(self), bool)
        held[numbers(reader.run_table("held_fact", pa.schema([("number", pa.int64())]), rows)["number"])] = True
        return held
