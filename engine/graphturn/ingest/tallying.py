"""Keeps the schema's counts in step with one transaction's changes."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from graphturn.core.told import counted_source
from graphturn.store.columns import (
    LABEL,
    OBJECT,
    QUALIFIERS,
    SUBJECT,
    FactColumns,
    measured,
    numbers,
    stored_entities,
    whole,
)
from graphturn.store.database import Reader, Transaction
from graphturn.store.keys import Keys
from graphturn.store.qualifiers import BETWEEN_CELLS
from graphturn.store.tallies import EntitySort, FactSort, Profile, Tallies, profiles_of, tally_key

_ASKED_AT_ONCE = 2_000_000


def stored_profiles(reader: Reader, keys: pa.Array) -> pa.Array:
    """Null for a key that the store lacks."""
    parts = [keys[start : start + _ASKED_AT_ONCE] for start in range(0, len(keys), _ASKED_AT_ONCE)]
    found = ((part, measured(stored_entities(reader, part))) for part in parts)
    profiles = [profiles_of(rows).take(pc.index_in(part, rows["key"])) for part, rows in found]
    return pa.concat_arrays([keys[:0], *profiles])


def profiled(facts: FactColumns, reader: Reader) -> FactColumns:
    """The same facts with their entities' profiles, which any part of them keeps."""
    return replace(facts, profiles=stored_profiles(reader, facts.keys)) if facts.profiles is None else facts


def _shapes(texts: pa.Array | pa.ChunkedArray) -> pa.Array:
    return whole(pc.list_element(pc.split_pattern(texts.fill_null(""), BETWEEN_CELLS, max_splits=1), 0))


class Tallying:
    def __init__(self, transaction: Transaction, keys: Keys) -> None:
        self._transaction, self._keys = transaction, keys
        self._change = Tallies()

    def entities(self, rows: pa.Table, sign: int) -> None:
        """`rows` have been `measured`."""
        rows = rows.filter(pc.invert(rows["retired"]))
        sorts = pa.table({"profile": profiles_of(rows), "shape": _shapes(rows["fields"])})
        for row in sorts.group_by(["profile", "shape"]).aggregate([([], "count_all")]).to_pylist():
            sort = EntitySort(Profile.from_text(row["profile"]), row["shape"])
            self._change.entities[sort] += sign * row["count_all"]

    def facts(self, facts: FactColumns, sign: int) -> None:
        """`facts` are compact, and their entities are stored."""
        if not len(facts):
            return
        profiles = whole(profiled(facts, self._transaction).profiles).dictionary_encode()
        shapes = _shapes(facts.qualifiers).dictionary_encode()
        of_keys, rows = numbers(profiles.indices), facts.rows
        parts = [rows[:, LABEL], of_keys[rows[:, SUBJECT]], of_keys[rows[:, OBJECT]]]
        parts.append(numbers(shapes.indices)[rows[:, QUALIFIERS]])
        sizes = len(facts.labels), len(profiles.dictionary), len(profiles.dictionary), len(shapes.dictionary)
        found, counts = np.unique(np.ravel_multi_index(tuple(parts), sizes), return_counts=True)
        ends, named = list(map(Profile.from_text, profiles.dictionary.to_pylist())), shapes.dictionary.to_pylist()
        for label, subject, target, shape, count in zip(*np.unravel_index(found, sizes), counts.tolist(), strict=True):
            relation, source = facts.labels[label]
            sort = FactSort(relation, counted_source(source), ends[subject], ends[target], named[shape])
            self._change.facts[sort] += sign * count

    def write(self) -> None:
        change, self._change = self._change, Tallies()
        touched = {sort.relation for sort, count in change.facts.items() if count}
        touched |= {""} if any(change.entities.values()) else set()
        if not touched:
            return
        keys = {name: tally_key(self._keys, name) for name in sorted(touched)}
        stored = self._transaction.run_each("tally", [{"key": key} for key in keys.values()])
        tallies = Tallies.of(row for rows in stored for row in rows)
        tallies.entities.update(change.entities)
        tallies.facts.update(change.facts)
        bodies = tallies.bodies()
        self._transaction.write(
            set_tally=[{"key": key, "body": bodies[name]} for name, key in keys.items() if name in bodies],
            delete_tally=[{"key": key} for name, key in keys.items() if name not in bodies],
        )
