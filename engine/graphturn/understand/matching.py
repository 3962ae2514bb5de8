"""Scores the graph's relations against a question."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from graphturn.core.caches import forgettable_cache
from graphturn.core.schema import Schema, Step
from graphturn.core.voice import Voice
from graphturn.models.matcher import Edge, load_matcher, slots
from graphturn.models.source import ModelSource

ACCEPT = 0.0  # the logit of "none of these"

_Relations = tuple[tuple[str, str | None], ...]  # each with the kind of its values


class Reading(NamedTuple):
    """One way to read a question: for each hop, the steps that it may mean, best first, with their logits."""

    log_probability: float
    hops: tuple[tuple[tuple[Step, float], ...], ...]


def readings(question: str, schema: Schema, voice: Voice, models: ModelSource) -> tuple[Reading, ...]:
    """Readings of one, two and three hops, likeliest first. The question names its entity as "x"."""
    return (
        _readings(question, tuple((name, info.value) for name, info in schema.items()), voice, models) if schema else ()
    )


@forgettable_cache(maxsize=64)  # an entry grows with the schema
def _readings(question: str, schema: _Relations, voice: Voice, models: ModelSource) -> tuple[Reading, ...]:
    steps, edges, firsts = _ways(schema, voice)
    lengths, by_name = models.shared(load_matcher).score(question, edges)
    logits, ranked = np.maximum.reduceat(by_name, firsts, axis=1), []  # a step is as good as its best name
    for slot in logits:
        order = np.argsort(-slot, kind="stable")
        ranked.append(tuple(zip((steps[index] for index in order.tolist()), slot[order].tolist(), strict=True)))
    found = [Reading(chance, tuple(ranked[slot] for slot in slots(length))) for length, chance in enumerate(lengths, 1)]
    return tuple(sorted(found, key=lambda reading: -reading.log_probability))


@lru_cache(maxsize=8)
def _ways(schema: _Relations, voice: Voice) -> tuple[list[Step], list[Edge], list[int]]:
    """Each step; an edge for each of its relation's names; and where the edges of each step begin."""
    steps, edges, firsts = [], list[Edge](), []
    for (relation, kind), forward in product(schema, (True, False)):
        steps.append(Step(relation, forward))
        firsts.append(len(edges))
        edges += [Edge(name, forward, kind) for name in (relation, *voice.aliases(relation))]
    return steps, edges, firsts
