""" "More" of a long list, and "how do you know?"."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from graphturn.core.results import Entity, Fact
from graphturn.core.voice import shown_count
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Listing
from graphturn.query.view import KnowledgeView


def more(scene: Scene) -> Proposal:
    listing, knowledge = scene.state.listing, scene.knowledge
    page = _still_true(listing, knowledge) if listing else []
    if not listing or not page:
        cut = listing and listing.total > len(listing.entities)
        return Proposal(scene.say("more_than_listed" if cut else "nothing_else"), "unknown")
    shown = max(place for place, entity in enumerate(listing.entities) if entity.key == page[-1].key) + 1
    facts = [fact for fact in listing.facts if (fact.subject in page or fact.object in page) and knowledge.holds(fact)]
    # An overview's values are of many relations, so each needs its sentence.
    if facts and scene.state.asked and scene.state.asked.is_overview:
        text = scene.state_facts(facts, facts[0].object if facts[0].subject in page else facts[0].subject)
    else:
        text = scene.say("more", page, listing.total - shown)
    return Proposal(text, facts=facts, answers=page, listing=replace(listing, shown=shown, page=listing.shown))


def _still_true(listing: Listing, knowledge: KnowledgeView) -> list[Entity]:
    """The next items, without those whose facts have been removed or hidden since the list was made."""
    rest = knowledge.unfiltered.existing(listing.entities[listing.shown :])

    def is_true(entity: Entity) -> bool:
        own = [fact for fact in listing.facts if entity in (fact.subject, fact.object)]
        return any(map(knowledge.holds, own)) if own else bool(knowledge.visible([entity]))

    return list(islice(filter(is_true, rest), shown_count(len(rest))))


def sources(scene: Scene) -> Proposal:
    exchange = scene.state.exchange
    facts = [fact for fact in exchange.facts if scene.knowledge.holds(fact)] if exchange else []
    if not facts:
        return Proposal(scene.say("no_sources" if exchange else "nothing_said"), "chat")
    by_source: dict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for fact in facts:
        by_source[fact.sources].append(fact)
    return Proposal(
        scene.say(
            "sources", [(scene.state_facts(own, _shared_object(own)), names) for names, own in by_source.items()]
        ),
        facts=facts,
    )


def _shared_object(facts: Sequence[Fact]) -> Entity | None:
    return facts[0].object if len(facts) > 1 == len({fact.object for fact in facts}) else None
