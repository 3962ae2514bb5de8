"""Questions about any graph."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Reply, listing_of
from graphturn.lexicon import LEXICON
from graphturn.link.references import Reference
from graphturn.names.schema import Step
from graphturn.questions.answering import answer
from graphturn.questions.narrowing import extreme, within
from graphturn.questions.parsing import is_number_in_limit, masked, measure_in, parse
from graphturn.questions.paths import Walker, is_mutual, plausible
from graphturn.questions.replying import sample_text, unknown
from graphturn.results import Entity, Fact
from graphturn.retrieve.view import SAMPLE

_DESCRIBING_RELATIONS, _NEIGHBOURS = 6, 2_000


def ask(context: Context) -> Reply | None:
    return answer(context)


def named_in(context: Context) -> list[Reference]:
    references = context.request.references
    return [one for one in references if not one.span.is_speaker] or list(references)


def best_meant(context: Context, reference: Reference) -> Sequence[Entity]:
    """Where names differ only in case, as a film and a tag do, the one with facts of its own is meant."""
    found = context.entities(reference)
    if len({entity.name for entity in found}) > 1 == len({entity.name.casefold() for entity in found}):
        sizes = [len(facts) for facts, _ in context.knowledge.around(found, 200)]
        return [max(zip(found, sizes, strict=True), key=lambda pair: (not pair[0].name.islower(), pair[1]))[0]]
    return context.meant(reference)


def describe(context: Context) -> Reply | None:
    named = named_in(context)
    return _overview(context, best_meant(context, named[0])[0]) if named else None


def more_about(context: Context) -> Reply | None:
    """ "Tell me more", after an answer that was no list, asks about what was spoken of."""
    topic, listing = context.state.topic, context.state.listing
    asked = topic and any(request.act in ("ask", "check", "compare") for request in topic.requests)
    if "tell" not in context.request.words or not asked or (listing and listing.shown < len(listing.entities)):
        return None
    return next((_overview(context, entity) for entity in context.recent()), None)


def _overview(context: Context, entity: Entity) -> Reply:
    by_relation: dict[tuple[str, bool], list[Fact]] = {}
    totals = context.knowledge.too_many(entity)
    for fact in context.knowledge.around([entity], SAMPLE if totals else _NEIGHBOURS)[0].facts:
        by_relation.setdefault((fact.relation, fact.subject == entity), []).append(fact)
    if not by_relation:
        return Reply(context.say("only_the_name", entity), "unknown", topics=[entity])

    def values(facts: Sequence[Fact]) -> list[Entity]:
        return list(dict.fromkeys(fact.object if fact.subject == entity else fact.subject for fact in facts))

    # Its own facts first, and among those the ones with few values: a director says more than thirty tags.
    ordered = sorted(by_relation, key=lambda key: (not key[1], len(by_relation[key]) > 8))
    facts = [fact for key in ordered[:_DESCRIBING_RELATIONS] for fact in by_relation[key]]
    rest = [fact for key in ordered[_DESCRIBING_RELATIONS:] for fact in by_relation[key]]
    listing = listing_of(values(facts + rest), rest, len(values(facts)))
    sampled = [Step(*key) for key in ordered[:_DESCRIBING_RELATIONS] if key in totals]
    whole = [fact for fact in facts if (fact.relation, fact.subject == entity) not in sampled]
    samples = (sample_text(context, by_relation[step], entity, totals[step]) for step in sampled)
    text = " ".join(filter(None, [context.state_facts(whole, entity), *samples]))
    return Reply(text, facts=facts, answers=values(facts), topics=[entity], listing=listing)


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
    topics = [*context.entities(first), *first.fallbacks[:2]]
    words = masked(request, {places[0]: "x", places[1]: "y"})
    if not second.links and not second.near and second.span.kind != "person":
        return _check_one(context, places[0])
    return _check_pair(context, topics, [*context.entities(second), *second.fallbacks[:2]], words)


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
    values = (
        context.knowledge.named(words[-1])
        if words[-1] != "x" and words[-2:-1] and words[-2] in LEXICON.function_words
        else []
    )
    return (
        _check_pair(context, context.entities(request.references[place]), values, [*words[:-1], "y"])
        if values
        else ask(context)
    )


def _check_pair(context: Context, topics: Sequence[Entity], others: Sequence[Entity], words: Sequence[str]) -> Reply:
    knowledge = context.knowledge
    direct = [fact for topic in topics[:5] for other in others[:5] for fact in knowledge.between(topic, other)]
    reading = next((one for one in Walker(context, " ".join(words)).readings if len(one.hops) == 1), None)
    steps = plausible(reading.hops[0]) if reading else []
    if set(words) <= LEXICON.function_words | LEXICON.light_words | {"x", "y", *LEXICON.nouns}:
        # "Is it a comedy?" names no relation: any will do, and the one that the value has elsewhere explains a no.
        held = direct[:1]
        relations = [fact.relation for fact in knowledge.follow(others, None, outgoing=False, cap=1).facts]
    else:
        steps += [Step(name, not forward) for name, forward in steps if is_mutual(name)]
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
        return unknown(context, subjects[0], relations[0] if relations and steps else None)
    return Reply(
        context.say("not_known_to_hold", context.state_facts(instead)), facts=instead, topics=[*topics[:1], *others[:1]]
    )


def _all_meant(context: Context) -> list[Entity]:
    return list(dict.fromkeys(entity for one in named_in(context) for entity in best_meant(context, one)))


def in_common(context: Context) -> Reply | None:
    entities = _all_meant(context)
    if len(entities) < 2:
        # "What is it related to?" may name a relation.
        if entities and (reply := ask(context)) and reply.outcome == "answered":
            return reply
        raise context.ask_entity(None)
    neighbours = [
        {(fact.relation, fact.object if fact.subject == entity else fact.subject): fact for fact in found.facts}
        for entity, found in zip(entities, context.knowledge.around(entities, _NEIGHBOURS), strict=True)
    ]
    direct = [fact for (_, other), fact in neighbours[0].items() if other in entities]
    reached = [{other for _, other in own} for own in neighbours]
    # "Drama" the genre and "drama" the tag are one thing to say.
    by_name = {
        other.name.casefold(): other for _, other in reversed(neighbours[0]) if all(other in own for own in reached)
    }
    shared = sorted(by_name.values(), key=lambda entity: (entity.name.islower(), entity.name))
    if not shared and not direct:
        return Reply(context.say("nothing_in_common", entities), "unknown", topics=entities)
    facts = [fact for other in shared for own in neighbours for (_, end), fact in own.items() if end == other]
    said = [context.state_facts(direct), context.say("in_common", shared) if shared else ""]
    said += [
        context.state_facts([fact for fact in facts if one in (fact.subject, fact.object)], one) for one in shared[:2]
    ]
    listing = listing_of(shared, facts) if len(shared) > 1 else None
    return Reply(
        " ".join(filter(None, said)), facts=[*direct, *facts], answers=shared, topics=entities, listing=listing
    )


def compare(context: Context) -> Reply | None:
    request, listing = context.request, context.state.listing
    words = masked(request, dict.fromkeys(range(len(request.references)), "x"))
    measure = measure_in(words, comparative=True)
    entities = _all_meant(context)
    if listing and (not entities or (len(named_in(context)) == 1 and set(entities) <= set(listing.entities))):
        entities = list(listing.entities)
    elif not entities and measure and not measure_in(words, comparative=False):
        asked_about = (one.entities[0] for one in context.setting.recent if one.focus == "topic" and one.entities)
        entities = context.recent()
        entities = entities if len(entities) > 1 else list(dict.fromkeys(asked_about))[:2]
    if not measure or len(entities) < 2:
        return ask(context)
    compared = extreme(context, entities, measure[0])
    if not compared or (len(entities) == 2 and len({fact.subject for fact in compared[1]}) < 2):
        return Reply(context.say("cannot_compare", entities), "unknown", topics=entities)
    winners, facts = compared
    statement = context.state_facts(
        facts if len(entities) <= 3 else [fact for fact in facts if fact.subject in winners]
    )
    if words[0] in LEXICON.auxiliaries:
        text = context.say("affirmed" if winners == entities[:1] else "denied", statement)
    else:
        text = context.say("chosen", winners, statement) if len(winners) < len(entities) else statement
    return Reply(text, facts=facts, answers=winners, topics=winners)
