""" "More" of a long list, and "how do you know?"."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Reply
from graphturn.results import Entity, Fact
from graphturn.wording.voice import shown_count


def more(context: Context) -> Reply:
    listing = context.state.listing
    rest = context.knowledge.unfiltered.existing(listing.entities[listing.shown :]) if listing else []
    if not listing or not rest:
        cut = listing and listing.total > len(listing.entities)
        return Reply(context.say("more_than_listed" if cut else "nothing_else"), "unknown")
    page = rest[: shown_count(len(rest))]
    shown = max(place for place, entity in enumerate(listing.entities) if entity.key == page[-1].key) + 1
    facts = [fact for fact in listing.facts if fact.subject in page or fact.object in page]
    # An overview's values are of many relations, so each needs its sentence.
    if facts and context.state.topic and any(one.act == "describe" for one in context.state.topic.requests):
        text = context.state_facts(facts, facts[0].object if facts[0].subject in page else facts[0].subject)
    else:
        text = context.say("more", page, listing.total - shown)
    return Reply(text, facts=facts, answers=page, listing=replace(listing, shown=shown, page=listing.shown))


def sources(context: Context) -> Reply:
    topic = context.state.topic
    facts = [fact for fact in topic.facts if context.knowledge.holds(fact)] if topic else []
    if not facts:
        return Reply(context.say("no_sources" if topic else "nothing_said"), "chat")
    by_source: dict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for fact in facts:
        by_source[fact.sources].append(fact)
    return Reply(
        context.say(
            "sources", [(context.state_facts(own, _shared_object(own)), names) for names, own in by_source.items()]
        ),
        facts=facts,
    )


def _shared_object(facts: Sequence[Fact]) -> Entity | None:
    return facts[0].object if len(facts) > 1 == len({fact.object for fact in facts}) else None
