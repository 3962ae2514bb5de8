"""Yes-or-no questions about any graph."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Reply
from graphturn.lexicon import LEXICON
from graphturn.link.references import Reference
from graphturn.names.schema import Step
from graphturn.questions.narrowing import within
from graphturn.questions.paths import Walker, plausible
from graphturn.questions.replying import unknown
from graphturn.results import Entity
from graphturn.skills.knowledge import ask, compare
from graphturn.understand.parsing import is_number_in_limit, masked, measure_in, parse
from graphturn.wording.relations import is_mutual

_LONGEST_VALUE = 4


def check(context: Context) -> Reply | None:
    request = context.request
    places = [place for place in range(len(request.references)) if not is_number_in_limit(request, place)]
    if len(places) > 2:
        places = [place for place in places if not request.references[place].span.is_speaker]
    if not places:
        return None
    if len(places) == 1:
        return _check_one(context, places[0])
    first, second = (request.references[place] for place in places[:2])
    if measure_in(masked(request, {places[0]: "x", places[1]: "y"}), comparative=True) and "than" in request.words:
        return compare(context)
    words = masked(request, {places[0]: "x", places[1]: "y"})
    if kind := _kind_lacking(context, first, second, words):
        raise context.ask("entity", context.say("ask_entity", kind), place=places[0], kind=kind)
    topics = [*context.entities(first), *first.fallbacks[:2]]
    if not second.links and not second.near and second.span.kind != "person":
        return _check_one(context, places[0])
    return _check_pair(context, topics, [*context.entities(second), *second.fallbacks[:2]], words)


def _kind_lacking(context: Context, pronoun: Reference, other: Reference, words: Sequence[str]) -> str | None:
    """What "that one" must be in "does that one star Ann Lee", where nothing of that kind has been spoken of."""
    if pronoun.span.is_name or pronoun.span.is_speaker or pronoun.span.kind == "person" or not other.links:
        return None
    voice, steps = context.services.voice, _steps_asked(context, words)

    def kinds(entities: Sequence[Entity]) -> set[str | None]:
        own = context.knowledge.steps(entities)
        return {one.subject if forward else one.object for name, forward in own for one in voice.entries(name)} - {None}

    entry = voice.entry(steps[0].relation) if steps else None
    if not entry or not entry.subject or entry.object not in kinds(other.entities[:1]):
        return None
    meant = [*pronoun.entities[:5], *pronoun.fallbacks[:2]]
    held = kinds(meant) if meant else set()
    return entry.subject if not meant or (held and entry.subject not in held) else None


def _steps_asked(context: Context, words: Sequence[str]) -> list[Step]:
    reading = next((one for one in Walker(context, " ".join(words)).readings if len(one.hops) == 1), None)
    return plausible(reading.hops[0]) if reading else []


def _check_one(context: Context, place: int) -> Reply | None:
    """ "Did it come out after 2000?" and "is it a comedy?", where the value was not linked as a name."""
    request = context.request
    words = masked(request, {place: "x"})
    if limits := parse(words).limits:
        entity = context.meant(request.references[place])[0]
        wide = [replace(limits[0], operator=">=", number=1000 if limits[0].is_year else -inf)]
        known, passing = within(context, [entity], wide), within(context, [entity], limits)
        if not known or not known.facts:
            return unknown(context, entity)
        macro = "affirmed" if passing and passing.entities else "denied"
        return Reply(context.say(macro, context.state_facts(known.facts)), facts=known.facts, topics=[entity])
    for first in range(max(len(words) - _LONGEST_VALUE, 1), len(words)):
        if words[first - 1] not in LEXICON.function_words or "x" in words[first:]:
            continue
        if values := context.knowledge.named(" ".join(words[first:])):
            return _check_pair(context, context.entities(request.references[place]), values, [*words[:first], "y"])
    return ask(context)


def _check_pair(context: Context, topics: Sequence[Entity], others: Sequence[Entity], words: Sequence[str]) -> Reply:
    knowledge = context.knowledge
    direct = [fact for topic in topics[:5] for other in others[:5] for fact in knowledge.between(topic, other)]
    steps = _steps_asked(context, words)
    if set(words) <= LEXICON.function_words | LEXICON.light_words | {"x", "y", *LEXICON.nouns}:
        # "Is it a comedy?" names no relation: any will do, and the one that the value has elsewhere explains a no.
        held = direct[:1]
        relations = [fact.relation for fact in knowledge.follow(others, None, outgoing=False, cap=1).facts]
    else:
        steps += [Step(name, not way) for name, way in steps if is_mutual(name) or _joins_two_kinds(context, name)]
        held = [fact for fact in direct if (fact.relation, fact.subject in topics) in steps]
        relations = [step.relation for step in steps[:1]]
    if held:
        about = [end for end in (held[0].subject, held[0].object) if end in (*topics, *others)]
        return Reply(
            context.say("affirmed", context.state_facts(held[:1])), facts=held[:1], answers=about[1:], topics=about
        )
    subjects = [*topics[:1], *others[:1]][:: 1 if not steps or steps[0].forward else -1]
    instead = next(filter(None, (knowledge.facts(subject, name) for name in relations for subject in subjects)), None)
    if not instead and direct and not steps:
        return Reply(context.say("not_sure", context.state_facts(direct)), "unknown", direct, topics=topics[:1])
    if not instead:
        lacking = relations[0] if relations and steps else None
        is_object = lacking and _joins_two_kinds(context, lacking) and (lacking, False) in knowledge.steps(subjects[:1])
        return unknown(context, subjects[-1 if is_object else 0], lacking)
    return Reply(
        context.say("not_known_to_hold", context.state_facts(instead)), facts=instead, topics=[*topics[:1], *others[:1]]
    )


def _joins_two_kinds(context: Context, relation: str) -> bool:
    """Then the word order cannot matter: of a film and a person, only one can star the other."""
    entry = context.services.voice.entry(relation)
    return bool(entry and entry.subject and entry.object and entry.subject != entry.object)
