"""Which of a thing's facts are worth bringing into a talk."""

from collections.abc import Sequence

from graphturn.core.english import plain_name
from graphturn.core.results import Entity, Fact
from graphturn.core.talk_words import TALK
from graphturn.dialogue.questions.salience import Aspect, Tier, aspects
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import mark_of
from graphturn.dialogue.talk.things import Things
from graphturn.models.failures import dispensable
from graphturn.query.subgraph import LONGEST_NAME, subgraph_of
from graphturn.understand.claims.relations import wordings

_ASKED_FOR, _VOLUNTEERED, _SHORTLIST, _COMPARED = 3, 2, 3, 12


def news(scene: Scene, things: Things, topic: Entity, *, is_asked_for: bool = False) -> list[Fact]:
    """A few that nobody has said."""
    found, count = telling(scene, things, topic), _ASKED_FOR if is_asked_for else _VOLUNTEERED
    if not is_asked_for:
        found = _most_relevant(scene, topic, [one for one in found if one.tier != Tier.KIND][:_SHORTLIST]) or found
    facts: list[Fact] = []
    for aspect in found:
        is_a_list = not aspect.step.forward or (len(found) < count and aspect.tier != Tier.KIND)
        facts += best_known(things, aspect)[: 1 + is_a_list]
    return facts[:count]


def telling(scene: Scene, things: Things, topic: Entity) -> list[Aspect]:
    """Of those that are news. Tags and languages make poor talk, and so does what only points at the topic."""
    said, told = {one.name.casefold() for one in (topic, *things.recent())}, set(scene.state.visit.told)
    voice = scene.services.voice

    def is_news(fact: Fact) -> bool:
        names = {fact.subject.name.casefold(), fact.object.name.casefold()}
        is_dull = max(map(len, names)) > LONGEST_NAME or plain_name(fact.relation) in TALK.gender_relations
        return not (mark_of(fact) in told or names <= said or is_dull)

    def dullness(aspect: Aspect) -> int:
        entry = voice.entry(aspect.step.relation, aspect.facts[0].subject)
        if aspect.tier == Tier.RECORDS or (entry and entry.object in ("tag", "language")):
            return 3
        if not aspect.step.forward:
            return 0 if aspect.tier == Tier.KNOWN else 2
        return 0 if aspect.tier == Tier.KIND or is_common(scene, aspect) else 1

    found = sorted(aspects(topic, filter(is_news, things.facts(topic)), voice), key=dullness)
    best = [one for one in found if not dullness(one)]
    if any(one.tier != Tier.KIND for one in best):
        return best
    return [one for one in found if dullness(one) < 2] or found[:1]


def is_common(scene: Scene, aspect: Aspect) -> bool:
    """Whether people have several words for the relation, as they do for what they often speak of."""
    return bool(wordings(aspect.step.relation, scene.services.voice))


def best_known(things: Things, aspect: Aspect) -> list[Fact]:
    """First those whose other end the graph knows most about."""
    facts, is_forward = aspect.facts[:_COMPARED], aspect.step.forward
    if len(facts) < 2 or facts[0].object.datatype:
        return facts
    return sorted(facts, key=lambda fact: -len(things.facts(fact.object if is_forward else fact.subject)))


def _most_relevant(scene: Scene, topic: Entity, found: Sequence[Aspect]) -> list[Aspect]:
    with dispensable("estimator"), scene.timed("retrieve"):
        subgraph = subgraph_of(one.facts[0] for one in found)
        ranked = scene.services.estimator.select(subgraph, {topic: 2}, scene.history())
        return [one for fact in ranked for one in found if one.facts[0] == fact]
    return list(found)
