"""Turns what a speaker wants of a suggestion into the conditions of a query."""

from collections.abc import Sequence

from graphturn.core import tree
from graphturn.core.english import plain_name
from graphturn.core.results import Entity
from graphturn.core.talk_words import TALK
from graphturn.dialogue.natures import sort_called
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Requirement
from graphturn.dialogue.talk.things import Things
from graphturn.query.kinds import is_typing


def having(
    things: Things, values: Sequence[Entity], said: str, relations: set[str], position: int, *, is_avoided: bool = False
) -> Requirement:
    """By any of `relations`, or else by those that tie works to these values."""
    ties = [(fact, value) for value in values for fact in things.facts(value) if fact.subject != fact.object]
    inward = [fact for fact, value in ties if fact.object == value]
    if things.nature(values[0]) == "person":  # not their spouse, nor the instrument that they play
        inward = [
            fact for fact in inward if things.stored_kind(fact.subject) or plain_name(fact.relation).endswith(" by")
        ]
    credits = [fact for fact, value in ties if things.is_a_credit(fact, value)]
    named = [fact for fact, _ in ties if fact.relation in relations]
    outward = [fact for fact, _ in ties] if things.stored_kind(values[0]) else []  # tables are joined either way
    facts = named or ([] if relations else credits or inward or outward)
    steps = {(fact.relation, fact.object not in values) for fact in facts} or {(one, False) for one in relations}
    among = tree.Membership(value=tree.ITSELF, among=tuple(map(tree.Named.model_validate, values)))
    some = [tree.Some(some=(tree.Hop(relation=name, backward=back),), where=among) for name, back in sorted(steps)]
    where: tree.Condition = tree.AnyOf(any=tuple(some)) if some else among
    where = negated(where) if is_avoided else where
    names = tuple(sorted({name for name, _ in steps}))
    return Requirement(said, tree.Query(where=where), names, position, tuple(values), is_avoided)


def of_a_kind(scene: Scene, word: str) -> tree.Query | None:
    """None if the graph has no such things, or cannot tell them."""
    kinds, name = scene.knowledge.whole_graph.kinds, sort_called(word)
    sort = TALK.sorts[name] if name else None
    for one in (word, *(sorted(sort.words) if sort else ())):
        if kind := kinds.named(one, must_be_stored=bool(sort)):
            return tree.Query(kind=kind.name)
    if not sort:
        return None

    def has(names: frozenset[str]) -> list[tree.Condition]:
        return [tree.Has(has=path_of(one)) for one in scene.knowledge.schema if plain_name(one) in names]

    own, rival = has(sort.has), has(TALK.sorts[sort.unless].has) if sort.unless else []
    tests: list[tree.Condition] = [
        tree.Comparison(compare="=", left=path_of(relation), right=tree.Named.model_validate(entity))
        for relation in filter(is_typing, scene.knowledge.schema)
        for entity in scene.knowledge.named(name or word)
    ]
    if own:
        tests.append(tree.AllOf(all=(tree.AnyOf(any=tuple(own)), *map(negated, rival))))
    return tree.Query(where=tree.AnyOf(any=tuple(tests))) if tests else None


def path_of(relation: str) -> tree.Path:
    return tree.Path(path=(tree.Hop(relation=relation),))


def negated(condition: tree.Condition | None) -> tree.Not:
    return tree.Not.model_validate({"not": condition})
