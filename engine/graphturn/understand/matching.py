"""Scores the graph's relations against a question."""

from typing import NamedTuple

from graphturn.core.caches import forgettable_cache
from graphturn.core.schema import Schema, Step
from graphturn.core.voice import Voice
from graphturn.models.source import ModelSource

ACCEPT = 0.0  # the logit of "none of these"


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
def _readings(
    question: str, schema: tuple[tuple[str, str | None], ...], voice: Voice, models: ModelSource
) -> tuple[Reading, ...]:
    from graphturn.models.matcher import Edge, load_matcher, slots

    steps, edges = [], []
    for relation, kind in schema:
        for name in (relation, *voice.aliases(relation)):
            for forward in (True, False):
                steps.append(Step(relation, forward))
                edges.append(Edge(name, forward, kind))
    lengths, logits = models.shared(load_matcher).score(question, edges)
    ranked = []
    for slot in logits:
        best: dict[Step, float] = {}
        for step, logit in sorted(zip(steps, slot, strict=True), key=lambda pair: -pair[1]):
            best.setdefault(step, logit)
        ranked.append(tuple(best.items()))
    found = [Reading(chance, tuple(ranked[slot] for slot in slots(length))) for length, chance in enumerate(lengths, 1)]
    return tuple(sorted(found, key=lambda reading: -reading.log_probability))
