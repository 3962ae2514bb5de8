"""What a sample of a load's facts shows: the kind of each relation, and a few facts for a dry run."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from graphturn.core.results import Entity, Fact
from graphturn.core.schema import RelationInfo, Schema, Step, joined, value_kind
from graphturn.store.columns import LABEL, OBJECT, QUALIFIERS, SUBJECT, FactColumns
from graphturn.store.keys import entity_of
from graphturn.store.qualifiers import unpacked

_SAMPLE = 20


def _samples(facts: FactColumns, size: int) -> list[NDArray[np.int32]]:
    """For each label, some of its facts from all over the load."""
    labels = facts.rows[:, LABEL].astype(np.min_scalar_type(len(facts.labels)))  # small numbers sort in linear time
    order = np.argsort(labels, kind="stable")
    groups = np.split(order, np.cumsum(np.bincount(labels, minlength=len(facts.labels)))[:-1])
    return [facts.rows[rows[:: max(len(rows) // size, 1)]] for rows in groups]


def _entities(entities: pa.Table, rows: NDArray[np.int32]) -> list[Entity]:
    return [entity_of(row) for row in entities.take(rows).to_pylist()]


def schema_of(entities: pa.Table, facts: FactColumns) -> Schema:
    if not len(facts):
        return {}
    samples = _samples(facts, _SAMPLE)
    sampled = np.concatenate(samples)
    chosen = replace(facts, rows=sampled).ends()
    steps: dict[int, set[Step]] = defaultdict(set)
    for end in (SUBJECT, OBJECT):
        rows = facts.rows[chosen[facts.rows[:, end]]]
        for pair in np.unique(rows[:, end].astype(np.int64) * len(facts.labels) + rows[:, LABEL]).tolist():
            entity, label = divmod(pair, len(facts.labels))
            steps[entity].add(Step(facts.labels[label][0], end == SUBJECT))
    kinds = dict(
        zip(sampled[:, OBJECT].tolist(), map(value_kind, _entities(entities, sampled[:, OBJECT])), strict=True)
    )

    def info(sample: NDArray[np.int32]) -> RelationInfo:
        subjects, objects = (sample[:, end].tolist() for end in (SUBJECT, OBJECT))
        companions = (tuple(sorted(set().union(*(steps[one] for one in ends)))) for ends in (subjects, objects))
        return RelationInfo(Counter(kinds[one] for one in objects).most_common(1)[0][0], *companions)

    by_label = zip(facts.labels, samples, strict=True)
    return joined({relation: info(sample)} for (relation, _), sample in by_label if len(sample))


def some_facts(entities: pa.Table, facts: FactColumns, count: int) -> list[Fact]:
    """Of as many relations as there is room for."""
    if not len(facts):
        return []
    samples = _samples(facts, count)[:count]
    rows = np.array([sample[place] for place in range(count) for sample in samples if place < len(sample)][:count])
    ends = zip(*(_entities(entities, rows[:, end]) for end in (SUBJECT, OBJECT)), strict=True)
    labels = (facts.labels[label] for label in rows[:, LABEL])
    qualifiers = facts.qualifiers.take(rows[:, QUALIFIERS]).to_pylist()
    return [
        Fact(one, relation, other, (source,), *unpacked(qualified))
        for (one, other), (relation, source), qualified in zip(ends, labels, qualifiers, strict=True)
    ]
