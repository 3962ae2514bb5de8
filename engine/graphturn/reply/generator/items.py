"""A subgraph as the generator reads it: items of text, and which of them are neighbours."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from graphturn.core.english import split_name
from graphturn.core.results import Entity, Fact
from graphturn.core.voice import Voice


class Item(NamedTuple):
    label: str
    role: str  # the relation that leads to the entity, else its type; empty in the baselines
    neighbours: frozenset[int]  # itself among them
    layer: int = 0  # hops from an item that no fact leads to


def distinct_items(facts: Sequence[Fact]) -> list[Item]:
    """An item for each entity and relation that leads to it. A fact is an edge, and has no tokens of its own."""
    objects = {fact.object for fact in facts}
    places: dict[tuple[Entity, str | None], int] = {}
    for fact in facts:
        if fact.subject not in objects:
            places.setdefault((fact.subject, None), len(places))
        places.setdefault((fact.object, fact.relation), len(places))
    of_entity: dict[Entity, list[int]] = defaultdict(list)
    for (entity, _), place in places.items():
        of_entity[entity].append(place)

    edges = [(one, places[fact.object, fact.relation]) for fact in facts for one in of_entity[fact.subject]]
    neighbours = [{place} for place in places.values()]
    for one, other in edges:
        neighbours[one].add(other)
        neighbours[other].add(one)
    layers = {place: 0 for (_, relation), place in places.items() if relation is None}
    for layer in range(1, 4):
        layers = {other: layer for one, other in edges if one in layers} | layers
    return [
        Item(entity.name, _words(relation or entity.type), frozenset(neighbours[place]), layers.get(place, 1))
        for (entity, relation), place in places.items()
    ]


def fact_items(facts: Sequence[Fact], voice: Voice | None) -> list[Item]:
    """The baselines: an item for each fact, as a triple or, with a voice, a sentence. Neighbours share an entity."""
    touching: dict[Entity, set[int]] = defaultdict(set)
    for place, fact in enumerate(facts):
        touching[fact.subject].add(place)
        touching[fact.object].add(place)
    return [
        Item(
            voice.state([fact]) if voice else f"{fact.subject.name} {_words(fact.relation)} {fact.object.name}.",
            "",
            frozenset(touching[fact.subject] | touching[fact.object]),
        )
        for fact in facts
    ]


def _words(name: str | None) -> str:
    return " ".join(split_name(name)) if name else ""
