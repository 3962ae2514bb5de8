"""The facts that a reply rests on."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from graphturn.core.errors import QueryError
from graphturn.core.results import Entity, Fact
from graphturn.core.tree import Query
from graphturn.query.view import KnowledgeView
from graphturn.understand.reader.conditions import conjuncts
from graphturn.understand.reader.reading import Joined, Reference, Said, Select, Test
from graphturn.understand.reader.rewriting import is_itself, of_any

MOST_DIRECT = 200  # facts of one entity and relation
_MOST_NAMED, _MOST_FACTS = 10, 40


class Hop(NamedTuple):
    entities: tuple[Entity, ...]
    relation: str
    outgoing: bool

    def facts(self, knowledge: KnowledgeView) -> list[Fact]:
        return knowledge.follow(self.entities, self.relation, outgoing=self.outgoing, cap=MOST_DIRECT).facts


def relation_of(value: object) -> str | None:
    """Where it is one hop that holds now."""
    is_plain = isinstance(value, Reference) and not (value.steps or value.is_former)
    return (
        value.item.name
        if isinstance(value, Reference) and is_plain and value.item and value.item.sort == "relation"
        else None
    )


def direct_hops(select: Select) -> list[Hop]:
    """For a reading that asks only for one hop from what it names. Such facts are read more cheaply than by a query."""
    conditions = conjuncts(of_any(select).where)
    tests = (
        conditions[0].parts
        if conditions and isinstance(conditions[0], Joined) and conditions[0].operator == "or"
        else conditions
    )
    saids = [one.operands[0] for one in tests if isinstance(one, Test) and one.operator == "="]
    entities = tuple(entity for one in saids if isinstance(one, Said) for entity in one.entities)
    values = {one.value for one in tests if isinstance(one, Test)}
    if len(conditions) != 1 or len(values) != 1 or not len(tests) == len(saids) <= len(entities) <= _MOST_NAMED:
        return []
    if select.orders or select.cut or select.per or select.set_ or not select.columns:
        return []
    (value,) = values
    if is_itself(value):
        relations = [*map(relation_of, select.columns)]
        return [Hop(entities, one, True) for one in relations if one] if all(relations) else []
    relation = relation_of(value)
    return (
        [Hop(entities, relation, False)] if relation and not select.columns[1:] and is_itself(select.columns[0]) else []
    )


def read_ahead(knowledge: KnowledgeView, select: Select) -> None:
    """The facts bring their entities along, which the table would else have to fetch."""
    for hop in direct_hops(select):
        hop.facts(knowledge)


def evidence(knowledge: KnowledgeView, query: Query, rows: int) -> list[Fact]:
    """An answer that came within the time limit is not lost because its facts did not."""
    with suppress(QueryError):
        return knowledge.evidence(query, rows, _MOST_FACTS)
    return []


def outward(facts: Sequence[Fact], start: Sequence[Entity]) -> Iterator[Fact]:
    """Those that touch the entities first, then those that touch these, and so on."""
    left, reached = list(facts), set(start)
    while left:
        near = [fact for fact in left if fact.subject in reached or fact.object in reached] or left
        reached.update(end for fact in near for end in (fact.subject, fact.object))
        left = [fact for fact in left if fact not in near]
        yield from near
