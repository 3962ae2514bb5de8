"""What a graph holds, as `Engine.schema` tells it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from graphturn.core.results import Result
from graphturn.core.values import BARE, DATE, TIME_UNITS
from graphturn.query.graph import EVENT_TIMES, Graph
from graphturn.query.kinds import Kind
from graphturn.query.surveys import Examples
from graphturn.query.terms import common_unit, type_of
from graphturn.store.qualifiers import is_corrected, slots_of
from graphturn.store.tallies import FactSort

ValueType = Literal["entity", "text", "number", "date", "datetime"]

_MOST_VALUES, _LONGEST_VALUE = 5, 80


@dataclass(frozen=True)
class Attribute(Result):
    """A field of a kind, or a qualifier of a relation."""

    name: str
    value_type: ValueType
    unit: str | None = None


@dataclass(frozen=True)
class KindSchema(Result):
    name: str
    count: int
    fields: tuple[Attribute, ...] = ()
    inferred_from: tuple[str, ...] = ()  # the relations that give it to entities without a kind


@dataclass(frozen=True)
class RelationSchema(Result):
    """A relation that subjects of different kinds have is listed for each."""

    name: str
    subjects: tuple[str, ...]  # kinds
    objects: tuple[str, ...]
    value_type: ValueType
    unit: str | None
    count: int  # of facts, once for each source that gives one
    values: tuple[str, ...]  # a few
    qualifiers: tuple[Attribute, ...] = ()


@dataclass(frozen=True)
class Schema(Result):
    kinds: tuple[KindSchema, ...]
    relations: tuple[RelationSchema, ...]


def schema_of(graph: Graph, examples: Iterable[Examples]) -> Schema:
    groups: dict[tuple[str, tuple[str, ...]], dict[FactSort, int]] = defaultdict(dict)
    for sort, count in graph.tallies.facts.items():
        if not (sort.subject.retired or sort.object.retired or is_corrected(sort.shape)):
            groups[sort.relation, tuple(sorted(graph.kinds.at_end(sort, of_subject=True)))][sort] = count
    values: dict[tuple[str, str, str], set[str]] = defaultdict(set)
    for found in examples:
        values[found[:3]].update(name for name in found.names if len(name) <= _LONGEST_VALUE)
    relations = (_relation(graph, *key, sorts, values) for key, sorts in sorted(groups.items()))
    return Schema(tuple(_kind(graph, kind) for kind in graph.kinds.all), tuple(relations))


def _kind(graph: Graph, kind: Kind) -> KindSchema:
    times = [Attribute(name, "datetime") for name in EVENT_TIMES if any(one.type == "event" for one in kind.stored)]
    fields = (*attributes(graph.field_shapes(kind.stored)), *times)
    return KindSchema(kind.name, graph.kinds.count(kind), fields, kind.inference.relations if kind.inference else ())


def _relation(
    graph: Graph,
    name: str,
    subjects: tuple[str, ...],
    sorts: Mapping[FactSort, int],
    values: Mapping[tuple[str, str, str], set[str]],
) -> RelationSchema:
    units: Counter[str] = Counter()
    shapes: Counter[str] = Counter()
    for sort, count in sorts.items():
        units[sort.object.unit] += count
        shapes[sort.shape] += count
    value_type, unit = typed(units)
    things = [sort for sort in sorts if not sort.object.datatype] if value_type == "text" else []
    objects = sorted({kind for sort in things for kind in graph.kinds.at_end(sort, of_subject=False)})
    names = {one for sort in sorts for one in values.get((name, sort.subject.stored_kinds, sort.subject.type), ())}
    few = tuple(sorted(names)[:_MOST_VALUES])
    value_type = "entity" if things else value_type
    return RelationSchema(name, subjects, tuple(objects), value_type, unit, shapes.total(), few, attributes(shapes))


def attributes(shapes: Mapping[str, int]) -> tuple[Attribute, ...]:
    units: dict[str, Counter[str]] = defaultdict(Counter)
    for shape, count in shapes.items():
        for slot in slots_of(shape):
            units[slot.name][slot.unit] += count
    return tuple(Attribute(name, *typed(own)) for name, own in sorted(units.items()))


def typed(units: Counter[str]) -> tuple[ValueType, str | None]:
    """`units` counts values, with text under ""."""
    measured = {unit: count for unit, count in units.items() if unit}
    match type_of(measured, units[""]):
        case "time":
            return "date" if measured.keys() & TIME_UNITS == {DATE} else "datetime", None
        case "number":
            unit = common_unit({unit: count for unit, count in measured.items() if unit not in TIME_UNITS})
            return "number", None if unit == BARE else unit
    return "text", None
