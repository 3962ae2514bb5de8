"""Finds the hops that a reading leaves unsaid: the shortest way from what it has reached to what it points at."""

import heapq
from collections.abc import Iterable
from itertools import count, takewhile
from typing import NamedTuple

from graphturn.store.knowledge import ATTENDEE
from graphturn.understand.reader.outline import Item, Outline, Places, is_kind

Step = tuple[Item, bool]  # a relation, and whether it is followed backward
Steps = tuple[Step, ...]

_LONGEST, _MOST_VISITS = 5, 2_000
_EVENTS = frozenset({"event"})
_TURN = 0.5  # to what has the same parent
_BY_A_VALUE = 2.5  # through something that has no kind, such as a country that two tables name


class Way(NamedTuple):
    cost: float
    steps: Steps
    rivals: tuple[Steps, ...] = ()  # others that are as short


def reached(steps: Steps, root: Places) -> Places:
    return root if not steps else steps[-1][0].starts if steps[-1][1] else steps[-1][0].ends


def shared_start(ways: Iterable[Steps]) -> Steps:
    return tuple(first for first, *others in takewhile(lambda steps: len(set(steps)) == 1, zip(*ways, strict=False)))


def shortest(outline: Outline, root: Places, known: Iterable[Steps], wanted: Places) -> Way | None:
    """It goes on from any of the `known` ways, and from the shorter of two that serve alike."""
    order, found, best = count(), list[Way](), dict[Places, float]()
    waiting = [(0.01 * len(steps), next(order), steps, 0) for steps in known]
    heapq.heapify(waiting)
    while waiting and next(order) < _MOST_VISITS:
        cost, _, steps, added = heapq.heappop(waiting)
        if found and cost > found[0].cost + 1e-6:
            break
        near = outline.near(here := reached(steps, root))
        if not near.isdisjoint(wanted):
            found.append(Way(cost, steps))
        elif added and here == _EVENTS and not _is_a_table(outline):
            continue  # that Ann has a meeting in a room does not make its floor hers
        elif added < _LONGEST and cost <= best.setdefault(here, cost) + 1e-6:
            for step in dict.fromkeys(step for place in sorted(near) for step in outline.leaving.get(place, ())):
                if not steps or steps[-1] != (step[0], not step[1]):
                    heapq.heappush(waiting, (cost + _cost(steps, step), next(order), (*steps, step), added + 1))
    return found[0]._replace(rivals=tuple(dict.fromkeys(way.steps for way in found))[1:]) if found else None


def _is_a_table(outline: Outline) -> bool:
    """Whether events are rows like any others, and no calendar's."""
    return not any(item.name == ATTENDEE for item, _ in outline.leaving.get("event", ()))


def _cost(before: Steps, step: Step) -> float:
    item, backward = step
    is_turn = backward and before and not before[-1][1]
    return 1 + _TURN * bool(is_turn) + _BY_A_VALUE * (not any(map(is_kind, item.ends)))
