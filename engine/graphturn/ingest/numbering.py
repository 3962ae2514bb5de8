"""Gives each entity of a load a number, and keeps each fact as four numbers, since a load may hold many millions."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphturn.core.checks import check_text, checked
from graphturn.core.errors import GraphturnError
from graphturn.ingest.merging import differing, merged_records
from graphturn.store.columns import (
    GIVEN_ENTITIES,
    LABEL,
    OBJECT,
    QUALIFIERS,
    SUBJECT,
    TEXT,
    concatenated,
    entity_table,
    numbers,
    record_of,
    texts,
    whole,
)
from graphturn.store.qualifiers import packed
from graphturn_loaders.records import ABSENT, PLAIN_NAMES, EntityRecord, FactBatch, FactRecord, RowFacts, datatype_of

_MOST_RECORDS = 200_000  # held as Python objects at a time
_LEAST_WAITING = 4_000_000
_MAY_BE_TYPED = r"^[$€£]?-?[0-9]"


@dataclass
class _Chunk:
    """A stretch of a load. Its numbers are places in `identities` until it is settled, and the load's own then."""

    identities: pa.Array | None  # "scheme:id"
    facts: NDArray[np.int32]
    described: NDArray[np.int32]
    descriptions: pa.Table


class Numbering:
    def __init__(self, source: str) -> None:
        self._source = source
        self.qualifiers = {"": 0}
        self.labels: dict[tuple[str, str], int] = {}  # by relation and source
        self.warnings: dict[tuple[str, str], str] = {}  # by scheme and id
        self._identities = texts([])
        self._chunks: list[_Chunk] = []
        self._waiting = 0
        self._places: dict[str, int] = {}
        self._records: dict[int, EntityRecord] = {}
        self._numbers = array("i")

    def add_entity(self, given: EntityRecord) -> None:
        self._place(given)
        if len(self._places) > _MOST_RECORDS:
            self._flush()

    def add_fact(self, fact: FactRecord, source: str) -> None:
        qualified = self.qualifiers.setdefault(packed(fact.qualifiers, fact.copy), len(self.qualifiers))
        label = self._label(fact.relation, source)
        self._numbers.extend((self._place(fact.subject), label, self._place(fact.object), qualified))
        if len(self._places) > _MOST_RECORDS:
            self._flush()

    def add_row(self, row: RowFacts, source: str) -> None:
        subject = self._place(row.entity)
        for relation, value in row.values:
            self._numbers.extend((subject, self._label(relation, source), self._place(value), 0))
        if len(self._places) > _MOST_RECORDS:
            self._flush()

    def add_batch(self, batch: FactBatch, source: str) -> None:
        subjects, relations, objects = (
            whole(one.cast(TEXT)) for one in (batch.subjects, batch.relations, batch.objects)
        )
        for column in (subjects, relations, objects):
            if len(column) != len(batch) or column.null_count or pc.any(pc.equal(column, "")).as_py():
                raise GraphturnError("A FactBatch has an empty cell or a short column. Leave such facts out of it.")
        self._flush()
        relations = relations.dictionary_encode()
        labels = np.array([self._label(name, source) for name in relations.dictionary.to_pylist()], np.int32)
        places = np.arange(len(batch), dtype=np.int32)
        facts = np.column_stack([2 * places, labels[numbers(relations.indices)], 2 * places + 1, 0 * places])
        # In the order of the rows, so that the numbers do not depend on how a reader cuts its batches.
        names = pa.concat_arrays([subjects, objects]).take(np.column_stack([places, places + len(batch)]).ravel())
        self._hold(_Chunk(concatenated(f"{PLAIN_NAMES}:", names), facts, places[:0], GIVEN_ENTITIES.empty_table()))

    def finish(self) -> tuple[pa.Table, NDArray[np.int32]]:
        """The `GIVEN_ENTITIES`, and the distinct facts in the order of their subjects."""
        self._flush()
        self._settle()
        chunks, self._chunks = self._chunks, []
        if not chunks:
            return GIVEN_ENTITIES.empty_table(), np.empty((0, 4), np.int32)
        described = np.concatenate([chunk.described for chunk in chunks])
        entities = self._entities(described, pa.concat_tables([chunk.descriptions for chunk in chunks]))
        facts = np.concatenate([chunk.facts for chunk in chunks])
        del chunks
        return entities, _distinct(facts, len(entities), len(self.labels))

    def _label(self, relation: str, source: str) -> int:
        label = self.labels.get((relation, source)) if isinstance(relation, str) else None
        if label is None:
            label = self.labels[check_text(relation, "A relation"), source] = len(self.labels)
        return label

    def _place(self, given: EntityRecord | str) -> int:
        places = self._places
        if not isinstance(given, EntityRecord):
            if isinstance(given, str) and (met := places.get(f"{PLAIN_NAMES}:{given}")) is not None:
                return met
            return places.setdefault(f"{PLAIN_NAMES}:{check_text(given, 'A subject or an object')}", len(places))
        count = len(places)
        place = places.setdefault(f"{given.scheme}:{given.id}", count)
        known = self._records.get(place)
        if given.type == ABSENT:
            if place == count:
                checked(given)
        elif known is None:
            self._records[place] = checked(given)
        elif given is not known and given != known:
            self._records[place] = self._merged(known, checked(given))
        return place

    def _merged(self, first: EntityRecord, later: EntityRecord) -> EntityRecord:
        if later.name != first.name:
            self.warnings[first.scheme, first.id] = (
                f"{first.name} and {later.name} have the same id, {first.id}; both names now mean {first.name}."
            )
        return merged_records(first, later)

    def _flush(self) -> None:
        if self._places:
            facts, described = np.array(self._numbers, np.int32).reshape(-1, 4), np.array(list(self._records), np.int32)
            descriptions = entity_table(list(self._records.values()), self._source)
            self._hold(_Chunk(texts(self._places), facts, described, descriptions))
            self._places, self._records, self._numbers = {}, {}, array("i")

    def _hold(self, chunk: _Chunk) -> None:
        self._chunks.append(chunk)
        self._waiting += len(chunk.identities or ())
        if self._waiting > max(_LEAST_WAITING, 2 * len(self._identities)):
            self._settle()

    def _settle(self) -> None:
        """The known identities are encoded first, so they keep their numbers."""
        waiting = [chunk for chunk in self._chunks if chunk.identities]
        if not waiting:
            return
        encoded = pa.chunked_array([self._identities, *(chunk.identities for chunk in waiting)]).dictionary_encode()
        for chunk, own in zip(waiting, encoded.chunks[-len(waiting) :], strict=True):
            renumbered = numbers(own.indices)
            for end in (SUBJECT, OBJECT):
                chunk.facts[:, end] = renumbered[chunk.facts[:, end]]
            chunk.described, chunk.identities = renumbered[chunk.described], None
        self._identities, self._waiting = encoded.chunks[-1].dictionary, 0

    def _entities(self, described: NDArray[np.int32], descriptions: pa.Table) -> pa.Table:
        """Each entity has its first description, merged with any later one that differs, or else none."""
        rows = np.full(len(self._identities), -1)
        rows[described[::-1]] = np.arange(len(described))[::-1]
        again = np.flatnonzero(rows[described] != np.arange(len(described)))
        again = again[numbers(differing(descriptions.take(again), descriptions.take(rows[described[again]])))]
        merged: dict[int, EntityRecord] = {}
        firsts, laters = (_records(descriptions.take(one)) for one in (rows[described[again]], again))
        for number, first, later in zip(described[again].tolist(), firsts, laters, strict=True):
            merged[number] = self._merged(merged.get(number, first), later)
        rows[list(merged)] = len(descriptions) + np.arange(len(merged))
        bare = rows < 0
        rows[bare] = len(descriptions) + len(merged) + np.arange(bare.sum())
        tables = [descriptions, entity_table(list(merged.values()), self._source)]
        tables.append(_undescribed(self._identities.filter(bare)))
        return pa.concat_tables(tables).take(rows)


def _records(table: pa.Table) -> Iterable[EntityRecord]:
    return map(record_of, table.to_pylist())


def _undescribed(identities: pa.Array) -> pa.Table:
    """Plain names, and references."""
    halves = pc.split_pattern(identities, ":", max_splits=1)
    schemes, ids = (pc.list_element(halves, half) for half in range(2))
    plain, nothing = pc.equal(schemes, PLAIN_NAMES), pa.nulls(len(identities), TEXT)
    typed = pc.and_(plain, pc.match_substring_regex(ids, _MAY_BE_TYPED))
    datatypes = pc.replace_with_mask(nothing, typed, texts(map(datatype_of, ids.filter(typed).to_pylist())))
    kinds = pc.if_else(plain, nothing, pa.scalar(ABSENT, TEXT))
    columns = [schemes, ids, ids, kinds, datatypes, *[nothing] * 4, pa.repeat(False, len(identities))]
    return pa.table(columns, schema=GIVEN_ENTITIES)


def _distinct(facts: NDArray[np.int32], entities: int, labels: int) -> NDArray[np.int32]:
    if entities * labels * entities >= 1 << 63 or facts[:, QUALIFIERS].any():
        facts = facts[np.lexsort(facts.T[::-1])]
        return facts[np.diff(facts, axis=0, prepend=-1).any(axis=1)]
    # As one number each, they sort many times faster.
    codes = np.ravel_multi_index(tuple(facts.T[:QUALIFIERS]), (entities, max(labels, 1), entities))
    codes.sort()
    codes = codes[np.diff(codes, prepend=-1) != 0]
    facts = facts[: len(codes)]
    codes, facts[:, OBJECT] = np.divmod(codes, entities)
    facts[:, SUBJECT], facts[:, LABEL] = np.divmod(codes, max(labels, 1))
    return facts
