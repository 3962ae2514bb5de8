"""The name index in memory. It is a cache of the stored segments, and catches up with them by revision."""

import copy
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from graphturn.core.errors import StoreError
from graphturn.core.results import Entity
from graphturn.core.schema import Schema, joined
from graphturn.core.text import fold, squash, with_digits
from graphturn.store.catalog import Part
from graphturn.store.columns import from_json
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.blocking import query_keys, spellings
from graphturn.store.names.log import read_segment
from graphturn.store.names.segment import ROW_BITS, Segment, hashes

_LARGEST_BLOCK = 60  # a key that more names share says too little to be worth reading
_MOST_NAMESAKES = 500


class Named(NamedTuple):
    entity: Entity
    labels: tuple[str, ...]  # the name, then the aliases


class _Segments:
    """One revision of the index. A row is a segment's place in the high half, and a row of it in the low half."""

    def __init__(self, by_part: dict[Part, Segment]) -> None:
        self.by_part, self._segments = by_part, list(by_part.values())
        self._columns = [[column.chunk(0) for column in one.entities.columns if len(column)] for one in self._segments]
        self._retired_since = [
            [later.retired for later in self._segments[place + 1 :] if later.retired] for place in range(len(by_part))
        ]

    @cached_property
    def types(self) -> frozenset[str]:
        return frozenset(kind for segment in self._segments for kind in pc.unique(segment.entities["type"]).to_pylist())

    @cached_property
    def schemes_of_people(self) -> frozenset[str]:
        people = (one.entities["scheme"].filter(pc.equal(one.entities["type"], "person")) for one in self._segments)
        return frozenset(scheme for schemes in people for scheme in pc.unique(schemes).to_pylist())

    def rows(self, keys: Sequence[str]) -> list[list[int]]:
        """Never more than a fixed number for a key, so that a lookup costs the same at any size. The newest win."""
        lowest = np.fromiter(hashes(keys), np.uint64) << np.uint64(32)
        bounds = np.concatenate([lowest, lowest | ROW_BITS])
        found: list[list[int]] = [[] for _ in keys]
        for place, segment in reversed(list(enumerate(self._segments))):
            edges = segment.postings.searchsorted(bounds).tolist()
            for key, rows, start, end in zip(keys, found, edges, edges[len(keys) :], strict=False):
                if start == end:
                    continue
                if key[0] in "=#":
                    start = max(start, end - _MOST_NAMESAKES + len(rows))
                elif len(rows) + end - start > _LARGEST_BLOCK:
                    continue
                rows[:0] = (segment.postings[start:end] & ROW_BITS | np.uint64(place << 32)).tolist()
        return found

    def named(self, rows: Iterable[int]) -> list[Named]:
        named = []
        for place, row in (divmod(row, 1 << 32) for row in rows):
            scheme, identity, name, kind, datatype, aliases = (column[row].as_py() for column in self._columns[place])
            entity = Entity(identity or name, name, kind, scheme=scheme, datatype=datatype)
            if not any(entity.key in retired for retired in self._retired_since[place]):
                named.append(Named(entity, (name, *from_json(aliases))))
        return named


class NameIndex:
    def __init__(self, knowledge: KnowledgeReader) -> None:
        self._knowledge, self._lock = knowledge, threading.Lock()
        self._segments = _Segments({})
        self.revision = 0
        self.size = 0
        self.relations: Schema = {}
        self._visible: Callable[[Sequence[Entity]], list[Entity]] | None = None

    @property
    def types(self) -> frozenset[str]:
        return self._segments.types

    @property
    def schemes_of_people(self) -> frozenset[str]:
        return self._segments.schemes_of_people

    def screened(self, visible: Callable[[Sequence[Entity]], list[Entity]], relations: Schema) -> "NameIndex":
        """The index as it is now, without the entities that `visible` leaves out."""
        index = copy.copy(self)
        index._visible, index.relations = visible, relations
        return index

    def catch_up(self) -> None:
        with self._lock:
            held, catalog, fresh = self._segments.by_part, self._knowledge.catalog(), {}
            while missing := next((part for part in catalog.parts if part not in held and part not in fresh), None):
                if segment := read_segment(self._knowledge.reader, self._knowledge.keys, missing):
                    fresh[missing] = segment
                # It may have been merged into another since the catalog was read.
                elif missing in (catalog := self._knowledge.catalog()).parts:
                    raise StoreError("A part of the name index is missing. Export the store, and load a new one.")
            if fresh:
                self._segments = _Segments({part: held.get(part) or fresh[part] for part in catalog.parts})
                self.relations = joined([self.relations, *(segment.relations for segment in fresh.values())])
                self.size = sum(part.rows for part in catalog.parts)
            self.revision = catalog.revision

    def candidates(self, hearings: Iterable[Sequence[str]], limit: int = 16) -> list[Named]:
        """The entities that share the most, and the rarest, keys with any hearing of a name. Namesakes all come."""
        segments = self._segments
        weights = {key: weight for words in hearings for key, weight in query_keys(words).items()}
        votes: dict[int, float] = defaultdict(float)
        namesakes: set[int] = set()
        for (key, weight), rows in zip(weights.items(), segments.rows(list(weights)), strict=True):
            if key[0] == "=":
                namesakes.update(rows)
            for row in rows:
                votes[row] += weight / len(rows) ** 0.5
        ranked = sorted(votes, key=lambda row: (-votes[row], row))
        return self._first(segments, ranked, max(limit, len(namesakes)))

    def exact(self, phrases: Sequence[Sequence[str]]) -> list[list[Named]]:
        """For each phrase, the entities of which it is a name, whatever its case, spacing and punctuation."""
        segments, forms = self._segments, [_own_forms(words) for words in phrases]
        found = iter(segments.rows([f"={form}" for own in forms for form in own]))
        results = []
        for own in forms:
            named = self._shown(segments.named(sorted({row for _ in own for row in next(found)})))
            # Two keys may share a hash.
            results.append(
                [one for one in named if any(set(own) & set(spellings(fold(label))) for label in one.labels)]
            )
        return results

    def in_names_of_people(self, words: Sequence[str]) -> list[bool]:
        """For each word, whether it is a known person's first or last name."""
        segments = self._segments
        return [
            any(
                one.entity.type == "person" and word in (squash([part]) for part in fold(one.entity.name))
                for one in self._first(segments, rows, 5)
            )
            for word, rows in zip(words, segments.rows([f"w{word}" for word in words]), strict=True)
        ]

    def identified(self, text: str) -> list[Entity]:
        """The entities whose id or name is exactly this."""
        segments = self._segments
        found = segments.named(segments.rows([f"#{text}"])[0])
        return [one.entity for one in found if text in (one.entity.id, one.entity.name)]

    def _first(self, segments: _Segments, rows: Sequence[int], count: int) -> list[Named]:
        """A row that is hidden or retired takes no place among them."""
        found: list[Named] = []
        while rows and (wanted := count - len(found)):
            found += self._shown(segments.named(rows[:wanted]))
            rows = rows[wanted:]
        return found

    def _shown(self, named: list[Named]) -> list[Named]:
        if not (named and self._visible):
            return named
        shown = set(self._visible([one.entity for one in named]))
        return [one for one in named if one.entity in shown]


def _own_forms(words: Sequence[str]) -> list[str]:
    """As said: an article that the phrase has, the name must have too."""
    return list(dict.fromkeys([squash(words), squash(with_digits(words))]))
