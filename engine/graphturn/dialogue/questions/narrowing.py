"""Filters and ranks answers by their own facts."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from graphturn.core.english import split_name, stems
from graphturn.core.lexicon import LEXICON, Measure
from graphturn.core.results import Entity, Fact
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Listing
from graphturn.query.view import KnowledgeView
from graphturn.understand.matching import ACCEPT, readings
from graphturn.understand.parsing import Limit, masked, measure_in
from graphturn.understand.requests import Request

_MOST_EXAMINED = 2_000


class Narrowed(NamedTuple):
    entities: list[Entity]
    facts: list[Fact]  # why they were kept


def too_many(scene: Scene) -> Impasse:
    return Impasse(scene.say("too_many"), "unknown")


def whole_list(scene: Scene, listing: Listing) -> list[Entity] | Impasse:
    """A long list is kept only in part, and the oldest of a part may not be the oldest."""
    if listing.total > len(listing.entities):
        return too_many(scene)
    return list(listing.entities)


def number_of(entity: Entity) -> float | None:
    """A date counts as its year, with the day as a fraction."""
    if isinstance(entity.value, date):
        return entity.value.year + (entity.value.timetuple().tm_yday - 1) / 366
    return float(entity.value) if isinstance(entity.value, int | float) else None


def _ranked_relations(scene: Scene, questions: Sequence[str], kinds: Sequence[str]) -> list[tuple[str, float]]:
    schema, services = scene.knowledge.schema, scene.services
    best: dict[str, float] = {}
    for question in questions:
        for reading in readings(question.lower(), schema, services.voice, services.models):
            for (relation, forward), logit in reading.hops[0] if len(reading.hops) == 1 else ():
                if forward and schema[relation].value in kinds:
                    best[relation] = max(logit, best.get(relation, logit))
    # "The oldest book" is no person, although a person is what is most plainly old.
    words = scene.request.words
    of_people = "who" in words or any((LEXICON.nouns | LEXICON.plural_nouns).get(str(one)) == "person" for one in words)
    births = {name for name in best if not of_people and not LEXICON.birth_words.isdisjoint(split_name(name))}
    return sorted(best.items(), key=lambda pair: (pair[0] in births, -pair[1]))


def _spelt_relations(knowledge: KnowledgeView, words: str) -> list[str]:
    """The relations with typed values whose whole name is among the words."""
    said = {stem for word in words.split() for stem in stems(word)}
    spellings = {name: list(filter(None, map(stems, split_name(name)))) for name in knowledge.schema}
    return [
        name
        for name, own in spellings.items()
        if own and knowledge.schema[name].value and all(word & said for word in own)
    ]


def _values(scene: Scene, entities: Sequence[Entity] | None, relations: Sequence[str]) -> list[Fact] | Impasse | None:
    """The typed facts of the first relation that the entities have; of any entity, given None."""
    for relation in relations[:4]:
        knowledge = scene.knowledge
        found = (
            knowledge.valued(relation)
            if entities is None
            else knowledge.follow(entities[:_MOST_EXAMINED], relation, outgoing=True)
        )
        if found.cut or (entities and len(entities) > _MOST_EXAMINED):
            return too_many(scene)
        facts = [fact for fact in found.facts if number_of(fact.object) is not None]
        # Metres do not compare with feet.
        if len({re.sub(r"[-\d.,\s]|s$|\(.*", "", fact.object.name) for fact in facts}) == 1:
            return facts
    return None


def left_out(scene: Scene, entities: Sequence[Entity] | None, compared: Sequence[Fact]) -> str:
    """Says how many values of the compared relations are no numbers."""
    knowledge, relations = scene.knowledge, {fact.relation for fact in compared if number_of(fact.object) is not None}
    if entities is None:
        count = 0 if knowledge.hides else sum(map(knowledge.reader.unvalued, relations))
    else:
        facts = (fact for name in relations for fact in knowledge.follow(entities, name, outgoing=True).facts)
        count = sum(number_of(fact.object) is None for fact in facts)
    return f" {scene.say('left_out', count)}" if count else ""


def within(scene: Scene, entities: Sequence[Entity] | None, limits: Sequence[Limit]) -> Narrowed | Impasse | None:
    """None where the graph has no value that the limits could be about."""
    reasons: list[Fact] = []
    is_whole_graph = entities is None
    for limit in limits:
        if entities and all(entity.datatype for entity in entities) and not _have_facts(scene.knowledge, entities):
            entities = [one for one in entities if (value := number_of(one)) is not None and limit.allows(value)]
            continue
        if entities == []:
            break
        named = [f"what is the {limit.words} of x"]
        relations = _spelt_relations(scene.knowledge, limit.words)
        relations += [
            name for name, logit in _ranked_relations(scene, named, ("number", "year", "date")) if logit > ACCEPT
        ]
        if limit.is_year:
            relations += [
                name
                for name, _ in _ranked_relations(scene, [*named, *LEXICON.measures["new"].questions], ("year", "date"))
            ]
        facts = _values(scene, None if is_whole_graph else entities, list(dict.fromkeys(relations)))
        if facts is None or isinstance(facts, Impasse):
            return facts
        kept = [fact for fact in facts if limit.allows(_whole_year(fact.object))]
        passing = dict.fromkeys(fact.subject for fact in kept)
        entities = list(passing) if entities is None else [one for one in entities if one in passing]
        reasons += kept
    return Narrowed(list(entities or ()), [fact for fact in dict.fromkeys(reasons) if fact.subject in (entities or ())])


def _have_facts(knowledge: KnowledgeView, entities: Sequence[Entity]) -> bool:
    """A film named 300 reads as a number, but has facts of its own."""
    return bool(knowledge.follow(entities[:5], None, outgoing=True, cap=1).facts)


def _whole_year(value: Entity) -> float:
    return value.value.year if isinstance(value.value, date) else float(value.value)


def _after_superlative(request: Request, knowledge: KnowledgeView) -> list[str]:
    """In "the lowest winter temperature", the relation is spelt out, and "low" gives only the direction."""
    words, schema = masked(request, {}), knowledge.schema
    measure = measure_in(words, comparative=True)
    after = words[words.index(measure[1][0]) + 1 :] if measure else []
    spelt = [
        name for name in schema if schema[name].value and (own := split_name(name)) and after[: len(own)] == [*own]
    ]
    return sorted(spelt, key=len, reverse=True)


def extreme(
    scene: Scene, entities: Sequence[Entity] | None, measure: Measure
) -> tuple[list[Entity], list[Fact]] | Impasse | None:
    """The entities with the largest or smallest value, and every value that was compared, the winners' first."""
    if not (relations := _after_superlative(scene.request, scene.knowledge)):
        ranked = _ranked_relations(scene, measure.questions, ("number", "year", "date"))
        relations = [name for name, logit in ranked if logit > ACCEPT - 1]
    if isinstance(facts := _values(scene, entities, relations), Impasse):
        return facts
    if not facts:
        return None
    facts.sort(key=lambda fact: number_of(fact.object) or 0.0, reverse=measure.largest)
    return list(dict.fromkeys(fact.subject for fact in facts if fact.object == facts[0].object)), facts


def next_to(scene: Scene, entities: Sequence[Entity], values: Sequence[Entity]) -> Narrowed | Impasse:
    """Those that share a fact with any of the values, as a comedy does with Comedy."""
    if len(entities) > _MOST_EXAMINED:
        return too_many(scene)
    reasons = {
        entity: [fact for value in values for fact in scene.knowledge.between(entity, value)][:1] for entity in entities
    }
    return Narrowed(
        [entity for entity in entities if reasons[entity]], [fact for own in reasons.values() for fact in own]
    )
