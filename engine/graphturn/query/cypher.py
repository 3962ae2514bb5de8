"""Writes pieces of Cypher for one store. Every name and value of the user's becomes a parameter."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from datetime import datetime, tzinfo
from functools import lru_cache
from itertools import count
from typing import Any

import numpy as np

from graphturn.core.errors import QueryError
from graphturn.core.values import DAY, moment_at
from graphturn_cypher import fragments

MOST_HOPS = 100
_WORD = 62  # bits of a mask's number, as the fragment `visible` has it
_ZONE_KNOWN = range(-70 * 365 * DAY, 130 * 365 * DAY, 7 * DAY)  # from 1900 to 2100


class Cypher:
    def __init__(self, dialect: str, namespace: str, now: datetime) -> None:
        """`now` is in the engine's zone."""
        self.dialect, self.now, self._fragments = dialect, now, fragments(dialect)
        self.parameters: dict[str, Any] = {"namespace": namespace}
        self._named: dict[object, str] = {}
        self._aliases: dict[str, str] = {}
        self._numbers, self._hops = count(1), count(1)

    @property
    def zone(self) -> tzinfo:
        assert self.now.tzinfo
        return self.now.tzinfo

    def __call__(self, fragment: str, /, **pieces: object) -> str:
        return self._fragments[fragment].format(**pieces)

    def value(self, value: str | float | list[str] | list[float] | list[int]) -> str:
        identity = tuple(value) if isinstance(value, list) else value
        if identity not in self._named:
            self._named[identity] = f"p{len(self._named) + 1}"
            self.parameters[self._named[identity]] = value
        return f"${self._named[identity]}"

    def one_of(self, expression: str, values: Collection[str]) -> str:
        listed = sorted(values)
        return f"{expression} IN {self.value(listed)}" if listed[1:] else f"{expression} = {self.value(listed[0])}"

    def variable(self, stem: str) -> str:
        return f"{stem}{next(self._numbers)}"

    def alias(self, expression: str) -> str:
        """One name for one expression. LadybugDB renames a variable that is given a second."""
        if not expression.isidentifier() and expression not in self._aliases:
            self._aliases[expression] = self.variable("c")
        return self._aliases.get(expression, expression)

    def fact_and_node(self) -> tuple[str, str]:
        if (number := next(self._hops)) > MOST_HOPS:
            raise QueryError(f"A query can make {MOST_HOPS} hops in all. Ask for less at a time.")
        return f"f{number}", f"n{number}"

    def in_namespace(self, node: str) -> str:
        return self("in_namespace", node=node, namespace="$namespace")

    def visible(self, variable: str, addresses: Collection[Any]) -> str:
        """Whether a node or an edge is one of those that a policy has passed."""
        if not addresses:
            return "false"
        if self.dialect == "neo4j":
            return self("visible", variable=variable, addresses=self.value(list(addresses)))
        words, bits = np.divmod(np.array(list(addresses), np.int64), _WORD)
        mask = np.zeros(words.max() + 1, np.int64)
        np.bitwise_or.at(mask, words, 1 << bits)
        name = self.value(mask.tolist())
        self.parameters[f"{name[1:]}_size"] = len(mask)
        return self("visible", variable=variable, addresses=name)

    def wall_clock(self, instant: str) -> str:
        """Seconds since 1970, as a clock in the engine's zone shows them."""
        changes, offsets = _offsets(self.zone)
        if not changes:
            return f"({instant} + {self.value(offsets[0])})"
        if self.dialect == "neo4j":
            return f"({self('in_zone', time=instant, zone=self.value(str(self.zone)))})"
        return f"({self('in_zone', time=instant, changes=self.value(changes), offsets=self.value(offsets))})"


@lru_cache(maxsize=8)
def _offsets(zone: tzinfo) -> tuple[list[float], list[float]]:
    """When the zone's offset changes, and the offsets before the first change and after each."""

    def offset_at(second: int) -> float:
        offset = moment_at(second).astimezone(zone).utcoffset()
        return offset.total_seconds() if offset else 0.0

    changes, offsets = [], [offset_at(_ZONE_KNOWN.start)]
    for second in _ZONE_KNOWN:
        if (offset := offset_at(second)) != offsets[-1]:
            week = range(second - _ZONE_KNOWN.step, second + 1)
            changes.append(float(week[bisect_left(week, True, key=lambda one: offset_at(one) != offsets[-1])]))
            offsets.append(offset)
    return changes, offsets


def all_of(conditions: Iterable[str]) -> str:
    return " AND ".join(filter(None, conditions))


def any_of(conditions: Iterable[str]) -> str:
    listed = list(conditions)
    return f"({' OR '.join(f'({one})' for one in listed)})" if listed[1:] else listed[0] if listed else "false"
