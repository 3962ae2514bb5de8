"""Keeps the fans of hubs in step with their facts. `graphturn.store.hubs` reads them."""

import json
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphturn.store.columns import LABEL, OBJECT, QUALIFIERS, SUBJECT, TEXT, FactColumns, concatenated, numbers, texts
from graphturn.store.database import Row, Transaction
from graphturn.store.hubs import Fan, fan_key, hub_key, read_fans
from graphturn.store.keys import Keys

HUB_ABOVE = 5_000  # facts in one direction
MOST_LISTED = 1_000

_DEGREES = pa.schema([("key", TEXT), ("degree", pa.int64())])


class Hubs:
    """One transaction's changes to them."""

    def __init__(self, transaction: Transaction, keys: Keys, known: Iterable[str]) -> None:
        self._transaction, self._keys = transaction, keys
        self.known = set(known)

    def expect(self, facts: FactColumns, bare: NDArray[np.bool_] | None = None) -> None:
        """Makes a hub of each entity that these new facts will make one. `bare` marks the keys that have none yet."""
        for outgoing in (True, False):
            degrees = np.bincount(facts.rows[:, SUBJECT if outgoing else OBJECT], minlength=len(facts.keys))
            degrees[self._among(facts.keys, outgoing)] = 0
            asked = facts.keys.filter((degrees > 0) if bare is None else (degrees > 0) & ~bare)
            query = "degree_from" if outgoing else "degree_to"
            if len(stored := self._transaction.run_table(query, _DEGREES, pa.table({"key": asked}))):
                degrees[numbers(pc.index_in(stored["key"], facts.keys))] += numbers(stored["degree"])
            large = facts.keys.filter(degrees > HUB_ABOVE).to_pylist()
            self._make(large, outgoing, set(stored["key"].to_pylist()) if large else set())

    def last(self, facts: FactColumns) -> tuple[FactColumns, int]:
        """The facts with those of hubs last, and how many come before. Together, they rewrite a fan only once."""
        subjects, objects = facts.rows[:, SUBJECT], facts.rows[:, OBJECT]
        to_hub, from_hub = self._among(facts.keys, False)[objects], self._among(facts.keys, True)[subjects]
        places = np.where(to_hub, objects + 1, np.where(from_hub, 0, -1))
        return facts[np.argsort(places, kind="stable")], int((places < 0).sum())

    def add(self, facts: FactColumns) -> None:
        for outgoing in (True, False):
            self._count(facts, outgoing, removed=False)

    def remove(self, facts: FactColumns) -> None:
        """Call it once the facts are deleted."""
        for outgoing in (True, False):
            worn = []
            for key, fans in self._count(facts, outgoing, removed=True).items():
                small = 2 * sum(fan.facts for fan in fans) < HUB_ABOVE
                if small or any(2 * fan.listed < min(fan.facts - fan.qualified, MOST_LISTED) for fan in fans):
                    self._unmake(hub_key(self._keys, key, outgoing), fans)
                    worn += [] if small else [key]
            self._make(worn, outgoing, set(worn))

    def _make(self, keys: list[str], outgoing: bool, with_facts: set[str]) -> None:
        hubs = [hub_key(self._keys, key, outgoing) for key in keys]
        self.known.update(hubs)
        self._transaction.write(set_hub=[{"key": hub, "fans": "[]"} for hub in hubs])
        if stored := [key for key in keys if key in with_facts]:
            query = "edges_from" if outgoing else "edges_to"
            self._count(FactColumns.read(self._transaction, query, stored), outgoing, removed=False)

    def _unmake(self, hub: str, fans: list[Fan]) -> None:
        self.known.remove(hub)
        listed = [{"key": fan_key(self._keys, hub, fan.relation, fan.source)} for fan in fans]
        self._transaction.write(delete_fan=listed, delete_hub=[{"key": hub}])

    def _among(self, keys: pa.Array, outgoing: bool) -> NDArray[np.bool_]:
        start = hub_key(self._keys, "", outgoing)
        hubs = texts(hub.removeprefix(start) for hub in self.known if hub.startswith(start))
        return numbers(pc.is_in(keys, concatenated(self._keys.prefix, hubs))) if hubs else np.zeros(len(keys), bool)

    def _groups(self, facts: FactColumns, outgoing: bool) -> Iterator[tuple[str, tuple[str, str], NDArray[np.int32]]]:
        """For each hub and label among the facts: the hub's entity, the label, and the facts' rows."""
        own = SUBJECT if outgoing else OBJECT
        rows = facts.rows[self._among(facts.keys, outgoing)[facts.rows[:, own]]]
        groups = rows[:, own].astype(np.int64) * len(facts.labels) + rows[:, LABEL]
        order = np.argsort(groups, kind="stable")
        for start, end in pairwise([*np.flatnonzero(np.diff(groups[order], prepend=-1)), len(rows)]):
            first = rows[order[start]]
            yield facts.keys[first[own]].as_py(), facts.labels[first[LABEL]], rows[order[start:end]]

    def _count(self, facts: FactColumns, outgoing: bool, *, removed: bool) -> dict[str, list[Fan]]:
        """Returns the fans of each entity that it changed."""
        groups = list(self._groups(facts, outgoing))
        hubs = {key: hub_key(self._keys, key, outgoing) for key, _, _ in groups}
        stored = read_fans(self._transaction, list(hubs.values()))
        fans = {key: {(fan.relation, fan.source): fan for fan in stored[hub]} for key, hub in hubs.items()}
        before = [fans[key].get(label, Fan(*label, 0, 0)) for key, label, _ in groups]
        anchors = [{"key": fan_key(self._keys, hubs[key], *label)} for key, label, _ in groups]
        # A full list stays as it is when facts are added.
        opened = [place for place, fan in enumerate(before) if fan.listed and (removed or fan.listed < MOST_LISTED)]
        lists = dict(zip(opened, self._transaction.run_each("fan", [anchors[place] for place in opened]), strict=True))
        written: list[Row] = []
        for place, ((key, label, rows), fan) in enumerate(zip(groups, before, strict=True)):
            ends = rows[rows[:, QUALIFIERS] == 0, OBJECT if outgoing else SUBJECT]
            others = lists[place][0]["others"] if place in lists else []
            if removed:
                gone = set(facts.keys.take(ends).to_pylist())
                others = [other for other in others if other not in gone]
            elif fan.listed < MOST_LISTED:
                others = [*others, *facts.keys.take(ends[: MOST_LISTED - fan.listed]).to_pylist()]
            if removed or others:
                written.append({**anchors[place], "others": others})
                fan = fan._replace(listed=len(others))
            sign = -1 if removed else 1
            qualified = fan.qualified + sign * (len(rows) - len(ends))
            fans[key][label] = fan._replace(facts=fan.facts + sign * len(rows), qualified=qualified)
        after = {key: sorted(fan for fan in own.values() if fan.facts) for key, own in fans.items()}
        self._transaction.write(
            set_fan=[row for row in written if row["others"]],
            delete_fan=[{"key": row["key"]} for row in written if not row["others"]],
            set_hub=[{"key": hubs[key], "fans": json.dumps(own)} for key, own in after.items()],
        )
        return after
