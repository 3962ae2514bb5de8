"""Keeps a load from reversing what speakers have edited, unless its source has changed the same value."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import TypeVar

import numpy as np
import pyarrow.compute as pc

from graphturn.core.told import is_told
from graphturn.ingest.batches import Batches
from graphturn.ingest.rewriting import stored_facts
from graphturn.ingest.staging import Staged
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.columns import SUBJECT, Edge, FactColumns, numbers, texts
from graphturn.store.database import Reader
from graphturn.store.keys import Keys
from graphturn.store.qualifiers import is_corrected
from graphturn.store.rewrites import Rewrite, close, edges_of, ended, read_rewrites

T = TypeVar("T")
K = TypeVar("K")


@dataclass
class _Edited:
    """One relation of one subject: its edits, the edges that the store holds, and those that the load gives."""

    keys: Keys
    rewrites: list[Rewrite]
    held: set[Edge]
    given: set[Edge]
    replaced: str | None  # the source, if the load takes the place of all that it gave

    @cached_property
    def taken(self) -> set[Edge]:
        """By the edits whose ended facts are still there."""
        whole = (one for one in self.rewrites if _ended(edges_of(self.keys, one.put)) <= self.held)
        return edges_of(self.keys, (fact for one in whole for fact in one.taken))

    @cached_property
    def told(self) -> set[Edge]:
        return {edge for edge in self.held - _ended(self.held) if is_told(edge[3])}

    @cached_property
    def outdated(self) -> set[Edge]:
        """What the load gives, and a speaker has said is no longer so."""
        values = _values(edge for edge in self.taken if not is_told(edge[3]))
        fresh = self.given - self.held - _ended(self.given)
        return {edge for edge in fresh if edge[1] in values or edge in self.taken}

    @cached_property
    def withdrawn(self) -> set[str]:
        """The values that a speaker has ended, and that their source no longer gives either."""
        return _values(edge for edge in self.taken if edge[3] == self.replaced) - _values(self.given)

    @property
    def is_overruled(self) -> bool:
        loaded = _values(self.held - _ended(self.held) - self.told)
        news = _values(self.given - self.held - _ended(self.given) - self.outdated) - loaded
        return any(one.is_sole for one in self.rewrites) and bool(news or self.withdrawn)

    @property
    def is_lost(self) -> bool:
        """A source that has come to say the same takes nothing away."""
        return self.is_overruled and bool(self.told or self.taken) and _values(self.told) != _values(self.given)

    @property
    def settled(self) -> list[Rewrite]:
        """The edits that have nothing left to hold against their source."""
        if self.is_overruled:
            return self.rewrites
        taken = ((one, _values(edges_of(self.keys, one.taken))) for one in self.rewrites)
        return [one for one, values in taken if values and values <= self.withdrawn]


class StandingEdits:
    def __init__(self, batches: Batches, staged: Staged, now: datetime, *, replaces: bool) -> None:
        self._batches, self._staged, self._keys, self._now = batches, staged, batches.keys, now
        self._replaced = staged.source if replaces else None

    def warnings(self) -> list[str]:
        """Of the edits that the load would overrule."""
        return self._warnings(*self._read(self._batches.database))

    def before_the_load(self) -> list[str]:
        """Ends what the source overrules, and takes out of the load what speakers have ended."""
        edited, gone = self._read(self._batches.database)
        if gone or any(one.settled for one in edited):
            edited, gone = self._batches.write(self._settle)
        if outdated := {edge for one in edited if not one.is_overruled for edge in one.outdated}:
            facts = self._staged.facts
            own = np.flatnonzero(_about(facts, {edge[0] for edge in outdated}))
            kept = np.ones(len(facts), bool)
            kept[own] = [edge not in outdated for edge in facts[own].edges()]
            self._staged.facts = facts[kept]
        return self._warnings(edited, gone)

    def after_the_load(self) -> None:
        """An edit may have come while the load ran, or with its archive."""

        def revived(reader: Reader) -> set[Edge]:
            return {edge for one in self._read(reader)[0] for edge in one.taken & one.held if not is_told(edge[3])}

        if revived(self._batches.database):
            self._batches.write(lambda writer: writer.delete_facts(FactColumns.of(revived(writer.transaction))))

    def _read(self, reader: Reader) -> tuple[list[_Edited], list[_Edited]]:
        """What has been edited: of the subjects that stay, and of those that the source no longer has."""
        keys, facts = self._keys, self._staged.facts
        rewrites = _grouped(read_rewrites(reader, keys), lambda one: (keys.entity(one.subject), one.relation))
        if not rewrites:
            return [], []
        subjects = {subject for subject, _ in rewrites}
        stored = FactColumns.read(reader, "edges_from", sorted(subjects)).edges()
        held, given = (
            _grouped(edges, lambda edge: (edge[0], edge[2]))
            for edges in (stored, facts[_about(facts, subjects)].edges())
        )
        absent = subjects - set(facts.keys.filter(pc.is_in(facts.keys, texts(subjects))).to_pylist())
        sources = _grouped((edge for edge in stored if not is_told(edge[3])), lambda edge: edge[0])
        gone = {subject for subject in absent if {edge[3] for edge in sources[subject]} == {self._replaced}}
        parts: tuple[list[_Edited], list[_Edited]] = [], []
        for slot, own in rewrites.items():
            standing = [one for one in own if one.stands]
            parts[slot[0] in gone].append(_Edited(keys, standing, set(held[slot]), set(given[slot]), self._replaced))
        return parts

    def _settle(self, writer: KnowledgeWriter) -> tuple[list[_Edited], list[_Edited]]:
        edited, gone = self._read(writer.transaction)
        for one in (one for one in edited if one.is_overruled):
            self._overrule(writer, one)
        remains = FactColumns.of(edge for one in gone for edge in one.held if is_told(edge[3]) or is_corrected(edge[4]))
        writer.delete_facts(remains)
        writer.drop_if_unused(remains.keys)
        closed = [*(own for one in edited for own in one.settled), *(own for one in gone for own in one.rewrites)]
        close(writer.transaction, self._keys, closed)
        return edited, gone

    def _overrule(self, writer: KnowledgeWriter, edited: _Edited) -> None:
        first, keys = edited.rewrites[0], self._keys
        stored, lost = stored_facts(writer.read, first.subject, first.relation), set[Edge]()
        for fact in stored:
            told = replace(fact, sources=tuple(filter(is_told, fact.sources)))
            if edges_of(keys, [told]) & edited.told and keys.entity(fact.object) not in _values(edited.given):
                lost |= edges_of(keys, [ended(told, self._staged.source, self._now, stored)])
        writer.insert_facts(FactColumns.of(lost))
        writer.delete_facts(FactColumns.of(edited.told))

    def _warnings(self, edited: Sequence[_Edited], gone: Sequence[_Edited]) -> list[str]:
        def named(one: _Edited) -> str:
            return f"The {one.rewrites[0].relation} of {one.rewrites[0].subject.name} was edited here"

        source = self._staged.source
        return [
            *(f"{named(one)}, and has changed in {source} too. The source wins." for one in edited if one.is_lost),
            *(
                f"{named(one)}, and {one.rewrites[0].subject.name} is no longer in {source}. The source wins."
                for one in gone
                if one.rewrites and one.told
            ),
        ]


def _values(edges: Iterable[Edge]) -> set[str]:
    return {edge[1] for edge in edges}


def _ended(edges: Iterable[Edge]) -> set[Edge]:
    return {edge for edge in edges if is_corrected(edge[4])}


def _about(facts: FactColumns, subjects: Iterable[str]) -> np.ndarray:
    """For each fact, whether its subject is one of these."""
    chosen: np.ndarray = numbers(pc.is_in(facts.keys, texts(subjects)))[facts.rows[:, SUBJECT]]
    return chosen


def _grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
