"""The name index in memory. It is a cache of the stored log, and catches up with it by revision."""

import threading
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from heapq import nlargest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphturn.names.blocking import query_keys, spellings
from graphturn.names.schema import Schema
from graphturn.names.segment import Segment, hash_key
from graphturn.results import Entity
from graphturn.store.knowledge import KnowledgeReader
from graphturn.text import fold, squash, with_digits

_LARGEST_BLOCK = 60  # a key that more names share says too little to be worth reading
_MOST_NAMESAKES = 500
_LOW_HALF = np.uint64(0xFFFFFFFF)


class Named(NamedTuple):
    entity: Entity
    labels: tuple[str, ...]  # the name, then the aliases


class NameIndex:
    def __init__(self, knowledge: KnowledgeReader) -> None:
        self._knowledge, self._lock = knowledge, threading.Lock()
        self._segments: list[Segment] = []
        self._first_rows: list[int] = []
        self._runs: list[NDArray[np.uint64]] = []  # sorted postings; each run is under half as long as the one before
        self._live_from: dict[str, int] = {}  # for a retired entity, the first segment whose row for it counts
        self.revision = 0
        self.size = 0
        self.relations: Schema = {}

    def catch_up(self) -> None:
        with self._lock:
            fresh = []
            for revision, body in self._knowledge.names_since(self.revision):
                segment = Segment.from_bytes(body)
                fresh.append(segment.postings + np.uint64(self.size))
                self._live_from |= dict.fromkeys(segment.retired, len(self._segments))
                self._segments.append(replace(segment, postings=np.empty(0, np.uint64)))
                self._first_rows.append(self.size)
                self.size += len(segment.offsets) - 1
                joined = {name: self.relations.get(name, info).joined(info) for name, info in segment.relations.items()}
                self.relations = {**self.relations, **joined}
                self.revision = revision
            if fresh:
                runs = list(self._runs)
                while runs and len(runs[-1]) <= 2 * sum(map(len, fresh)):
                    fresh.append(runs.pop())
                self._runs = [*runs, np.sort(np.concatenate(fresh))]

    def candidates(self, hearings: Iterable[Sequence[str]], limit: int = 16) -> list[Named]:
        """The entities that share the most, and the rarest, keys with any hearing of a name. Namesakes all come."""
        weights = {key: weight for words in hearings for key, weight in query_keys(words).items()}
        votes: dict[int, float] = defaultdict(float)
        namesakes: set[int] = set()
        for (key, weight), rows in zip(weights.items(), self._rows(list(weights)), strict=True):
            if key[0] == "=":
                namesakes.update(rows)
            for row in rows:
                votes[row] += weight / len(rows) ** 0.5
        return self._named(nlargest(max(limit, len(namesakes)), votes, key=lambda row: (votes[row], -row)))

    def exact(self, phrases: Sequence[Sequence[str]]) -> list[list[Named]]:
        """For each phrase, the entities of which it is a name, whatever its case, spacing and punctuation."""
        forms = [_own_forms(words) for words in phrases]
        found = iter(self._rows([f"={form}" for own in forms for form in own]))
        results = []
        for own in forms:
            rows = sorted({row for _ in own for row in next(found)})
            # Two keys may share a hash.
            results.append(
                [
                    one
                    for one in self._named(rows)
                    if any(set(own) & set(spellings(fold(label))) for label in one.labels)
                ]
            )
        return results

    def in_names_of_people(self, words: Sequence[str]) -> list[bool]:
        """For each word, whether it is a known person's first or last name."""
        return [
            any(
                one.entity.type == "person" and word in (squash([part]) for part in fold(one.entity.name))
                for one in self._named(rows[:5])
            )
            for word, rows in zip(words, self._rows([f"w{word}" for word in words]), strict=True)
        ]

    def identified(self, text: str) -> list[Entity]:
        """The entities whose id or name is exactly this."""
        found = self._named(self._rows([f"#{text}"])[0])
        return [one.entity for one in found if text in (one.entity.id, one.entity.name)]

    def everything(self) -> list[Named]:
        return self._named(range(self.size))

    def _rows(self, keys: Sequence[str]) -> list[list[int]]:
        hashes = np.array([hash_key(key) << 32 for key in keys], np.uint64)
        found: list[list[int]] = [[] for _ in keys]
        for run in self._runs:
            starts, ends = run.searchsorted(hashes), run.searchsorted(hashes | _LOW_HALF, "right")
            for place in np.flatnonzero(ends > starts).tolist():
                start, end = int(starts[place]), int(ends[place])
                if keys[place][0] in "=#" or end - start <= _LARGEST_BLOCK:
                    found[place] += (run[max(start, end - _MOST_NAMESAKES) : end] & _LOW_HALF).tolist()
        return found

    def _named(self, rows: Iterable[int]) -> list[Named]:
        named = []
        for row in rows:
            place = bisect_right(self._first_rows, row) - 1
            record = self._segments[place].record(row - self._first_rows[place])
            entity = Entity.from_record(record)
            if place >= self._live_from.get(entity.key, 0):
                named.append(Named(entity, (record.name, *record.aliases)))
        return named


def _own_forms(words: Sequence[str]) -> list[str]:
    """As said: an article that the phrase has, the name must have too."""
    return list(dict.fromkeys([squash(words), squash(with_digits(words))]))
