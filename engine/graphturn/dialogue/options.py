"""Labels for a choice between entities, and which of them an answer picks."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact, Option
from graphturn.core.text import fold, with_digits
from graphturn.core.voice import Voice
from graphturn.query.view import KnowledgeView
from graphturn.understand.requests import Request

MOST_OPTIONS = 5
_MOST_DETAILS = 2
_YEAR = re.compile(r"\b(?:1\d|2[01])\d\d\b")


def label_options(
    entities: Sequence[Entity], knowledge: KnowledgeView, voice: Voice, today: date
) -> tuple[Option, ...]:
    """Entities that share a name get the few facts that tell them apart."""
    names = [entity.name.casefold() for entity in entities]
    namesakes = [entity for entity in entities if names.count(entity.name.casefold()) > 1]
    details: dict[Entity, list[str]] = {entity: [] for entity in entities}
    for entry in knowledge.entries(namesakes):
        details[entry.event.entity] = [voice.say("at", entry.event, today)]
    facts = {entity: found.facts for entity, found in zip(namesakes, knowledge.around(namesakes, 50), strict=True)}

    def clashing() -> list[Entity]:
        labels = [(entity.name.casefold(), details[entity]) for entity in namesakes]
        return [entity for entity, label in zip(namesakes, labels, strict=True) if labels.count(label) > 1]

    for relation in _telling_relations(facts)[: _MOST_DETAILS + 1]:
        for entity in clashing():
            own = next((fact for fact in facts[entity] if fact.relation == relation), None)
            if own and len(details[entity]) < _MOST_DETAILS:
                label = voice.label(relation, own.subject)
                details[entity].append(
                    voice.say("detail", label, own.object)
                    if own.subject == entity
                    else voice.say("role", label, own.subject)
                )
    for entity in clashing():
        details[entity].append(entity.id)
    return tuple(Option(voice.say("option", entity, details[entity]), entity) for entity in entities)


def _telling_relations(facts: dict[Entity, list[Fact]]) -> list[str]:
    """First those with a different single value for each entity; among them years and groups, which people remember."""

    def rank(relation: str) -> tuple[int, bool, bool, int, str]:
        own = [[fact for fact in held if fact.relation == relation] for held in facts.values()]
        values = [
            frozenset(f.object if f.subject == entity else f.subject for f in found)
            for entity, found in zip(facts, own, strict=True)
        ]
        sample = next(fact for found in own for fact in found)
        memorable = (
            0
            if sample.object.datatype in ("integer", "date") or sample.object.type == "group"
            else 2
            if sample.object.datatype
            else 1
        )
        memorable += 2 * (sample.subject not in facts)
        return -len(set(values)), not all(values), max(map(len, values)) > 1, memorable, relation

    relations = {fact.relation for held in facts.values() for fact in held if fact.object.datatype != "datetime"}
    return sorted(relations, key=rank)


def turns_down(text: str) -> bool:
    """Whether the answer to a choice is one such as "none of them" or "not the first"."""
    words = fold(text)
    return not LEXICON.refusing_words.isdisjoint(words) or any(pair == ("no", "one") for pair in pairwise(words))


def picked(options: Sequence[Option], answer: Request, knowledge: KnowledgeView) -> list[Entity]:
    """The options that an answer such as "the second" or "the one in Biology" leaves; none if it says nothing."""
    entities = [option.entity for option in options]
    words = [
        part
        for word in answer.words
        for part in ([word] if isinstance(word, str) else fold(answer.references[word].span.text))
    ]
    if "any" in answer.cues:
        return entities[:1]
    if periods := (*answer.periods, *answer.old_periods):
        timed = [
            entry.event.entity
            for entry in knowledge.entries(entities)
            if any(one.covers(entry.event.start) for one in periods)
        ]
        if timed:
            return timed
    ordinals = [LEXICON.ordinals[word] for word in words if word in LEXICON.ordinals]
    if (
        len(words) <= 2
        and words
        and (digit := with_digits(words[-1:])[0]).isdecimal()
        and len(digit) == 1
        and not ordinals
    ):
        ordinals = [int(digit)] if len(words) == 1 or words[0] == "number" else []
    if ordinals:
        return entities[-1:] if ordinals[0] == -1 else entities[ordinals[0] - 1 : ordinals[0]]

    if aged := _by_year(options, words):
        return aged
    said = set(with_digits([word for word in words if word not in LEXICON.thing_nouns])) - LEXICON.function_words
    named = [entity for reference in answer.references if not reference.doubtful for entity in reference.entities]
    scores = [
        len(said & {*with_digits(fold(option.label)), *_YEAR.findall(option.label)})
        + 2 * (option.entity in named)
        + 2 * any(knowledge.between(option.entity, other) for other in named[:5] if other not in entities)
        for option in options
    ]
    best = [entity for entity, score in zip(entities, scores, strict=True) if score == max(scores)]
    if len(options) == 1:
        return [entity for entity in entities if entity in named]
    return best if len(best) < len(entities) else []


def _by_year(options: Sequence[Option], words: Sequence[str]) -> list[Entity]:
    """ "The older one", where each option was given with its year."""
    is_later = next((LEXICON.later[word] for word in words if word in LEXICON.later), None)
    years = [_YEAR.findall(option.label.removeprefix(option.entity.name))[:1] for option in options]
    if is_later is None or not all(years):
        return []
    wanted = max(years) if is_later else min(years)
    return [option.entity for option, year in zip(options, years, strict=True) if year == wanted]
