"""Finds something to recommend, by a path in the graph from what the user likes."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from graphturn.core.results import Entity, Fact
from graphturn.core.voice import Voice
from graphturn.query.view import KnowledgeView
from graphturn.understand.claims.relations import wordings

_OWN_FACTS, _OTHERS, _COMPARED = 40, 200, 24


class Recommendation(NamedTuple):
    entity: Entity
    path: Sequence[Fact]  # the last is the recommended entity's own


def recommend(
    knowledge: KnowledgeView,
    voice: Voice,
    liked: Sequence[Entity],
    relations: Collection[str],
    is_new: Callable[[Entity], bool],
) -> Recommendation | None:
    """For a film, another that shares values with it. For a person or a genre, something that has it as a value."""
    weights: dict[Entity, dict[Entity, list[tuple[float, Sequence[Fact]]]]] = {}
    for one in liked:
        paths = _paths(knowledge, voice, one)
        for weight, path in [own for own in paths if own[1][-1].relation in relations] or paths:
            found = path[-1].subject
            if is_new(found) and found.name.casefold() != one.name.casefold():
                weights.setdefault(found, {}).setdefault(one, []).append((weight, path))
    if not weights:
        return None

    def merit(entity: Entity) -> tuple[int, float]:
        return len(weights[entity]), sum(weight for own in weights[entity].values() for weight, _ in own)

    # Among equals, the one that the graph knows most about is likely the best known.
    top = max(map(merit, weights))
    equals = [entity for entity in weights if merit(entity) == top][:_COMPARED]
    sizes = [len(own.facts) for own in knowledge.around(equals, _OTHERS)]
    best = equals[sizes.index(max(sizes))]
    return Recommendation(best, max(next(iter(weights[best].values())), key=lambda tie: tie[0])[1])


def _paths(knowledge: KnowledgeView, voice: Voice, liked: Entity) -> list[tuple[float, Sequence[Fact]]]:
    """Sharing a rare value, such as a director, counts for more than sharing a genre."""
    own = knowledge.follow([liked], None, outgoing=True, cap=_OTHERS).facts
    works = knowledge.follow([liked], None, outgoing=False, cap=_OTHERS).facts
    kinds = [voice.entry(fact.relation, fact.subject) for fact in works]
    # What a pack knows as a work, such as a film, comes before whatever else points at the entity.
    works = [
        fact for fact, entry in zip(works, kinds, strict=True) if entry and entry.subject not in (None, "person")
    ] or (works if len(works) > len(own) else [])
    if works:
        return [(1.0, [fact]) for fact in works]
    by_relation: dict[str, list[Fact]] = {}
    for fact in own:
        by_relation.setdefault(fact.relation, []).append(fact)
    paths: list[tuple[float, Sequence[Fact]]] = []
    for relation, facts in by_relation.items():
        known = 3 if wordings(relation, voice) else 1  # a director is a better reason than a set designer
        values = {fact.object: fact for fact in facts[: max(_OWN_FACTS // len(by_relation), 3)]}
        others = knowledge.follow(list(values), relation, outgoing=False, cap=_OTHERS).facts
        sharing = {value: sum(other.object == value for other in others) for value in values}
        for other in others:
            weight = (0.1 if other.object.datatype else 1) * known / sharing[other.object] ** 0.5 / len(facts) ** 0.5
            paths.append((weight, [values[other.object], other]))
    return paths
