"""Answers a remark, or a question in general, with true facts that have not been said."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.narration import narrated
from graphturn.core.results import Entity, Fact
from graphturn.core.talk_words import TALK
from graphturn.dialogue.questions.overview import unknown
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Taste
from graphturn.dialogue.talk.brief import Brief
from graphturn.dialogue.talk.limits import merit_relation
from graphturn.dialogue.talk.news import news
from graphturn.dialogue.talk.things import Things
from graphturn.dialogue.talk.wording import stances, worded
from graphturn.reply.generator import plan
from graphturn.reply.generator.generator import as_spoken, spoken
from graphturn.understand.claims.opinions import stance_of

_MOST_SUBJECTS = 3


def respond(scene: Scene) -> Proposal:
    things, cues = Things(scene), scene.request.cues
    taste = replace(scene.state.visit.taste, closing=None, replied_at=scene.setting.position, is_seeking=False)
    if "accept" in cues:
        return Proposal(scene.say("accepted"), "chat", taste=replace(taste, suggested=(), is_seeking=True))
    if "favourite" in cues and not scene.opinions():
        return Proposal(scene.say("no_favourite"), "chat", taste=taste)
    named = [one for one in scene.request.references if not one.span.is_speaker]
    if named and not named[-1].links and named[-1].span.is_name:
        return Proposal(scene.say("never_heard_of", named[-1].span.text), "unknown", taste=taste)
    topics = [one.entities[0] for one in reversed(named) if one.links] or things.pointed_at()
    if not topics or "dislike" in cues:
        return Proposal(scene.say("noted" if topics else "ask_taste"), "chat", taste=replace(taste, is_seeking=True))
    if "beyond" in cues:
        return unknown(scene, topics[0])
    if "unchecked" in cues:
        facts = news(scene, things, topics[0])
        text = scene.say("unchecked", _narrated(scene, things, facts, topics[0], is_named=False))
        return Proposal(text, "unknown", facts, topics=topics[:1], taste=taste)
    if "story" not in cues:
        return _told(scene, things, topics[0], taste)
    story = _story(scene, things, topics[0], taste)
    if "opinion" not in cues:
        return story
    view, views = _view(scene, topics[0])
    text = f"{scene.say('view', view, spoken(topics[0]))} {story.text}"
    return replace(story, text=text, facts=[*story.facts, *views])


def free_plan(scene: Scene) -> list[Fact]:
    """For a reply that no request asks for: it tells of what was last spoken of."""
    things = Things(scene)
    topics = things.pointed_at()
    return (
        [plan.move("describes", things.noun(topics[0]), topics[0]), *news(scene, things, topics[0])] if topics else []
    )


def _story(scene: Scene, things: Things, topic: Entity, taste: Taste) -> Proposal:
    about = things.related(" ".join(TALK.story))
    story = [fact for fact in things.facts(topic) if fact.subject == topic and fact.relation in about][:_MOST_SUBJECTS]
    if story:
        return Proposal(scene.state_facts(story), facts=story, topics=[topic], taste=taste)
    facts = news(scene, things, topic, is_asked_for=True)
    text = scene.say("no_story", spoken(topic), _narrated(scene, things, facts, topic, is_named=True))
    return Proposal(text, "unknown", facts, topics=[topic], taste=taste)


def _told(scene: Scene, things: Things, topic: Entity, taste: Taste) -> Proposal:
    facts = news(scene, things, topic, is_asked_for="know" in scene.request.cues)
    if "opinion" in scene.request.cues:  # a rating is the nearest that a graph has to a view
        rating = merit_relation(scene, TALK.limits["rating"])
        facts = [fact for fact in things.facts(topic) if fact.subject == topic and fact.relation == rating][:1] or facts
    view, views = _view(scene, topic)
    said = [one for one in stances(scene.request) if one.object == topic][-1:]
    has_view = "opinion" in scene.request.cues or bool(views and said)
    stance = said[0].relation if said else None
    opening = scene.say("view", view, spoken(topic)) if has_view else scene.say("taken_up", stance)
    told = _narrated(scene, things, facts, topic, is_named=has_view) or scene.say("nothing_more_on", spoken(topic))
    template = Proposal(f"{opening} {told}".strip(), "chat", [*facts, *views * has_view], topics=[topic], taste=taste)
    if things.nature(topic) == "value":
        return template  # the generator has seen little talk about a genre
    moves = [plan.move("describes", things.noun(topic), topic), *said, *[Fact(plan.AGENT, view, topic)] * has_view]
    can_suggest = things.is_a_work(topic) or any(things.is_a_credit(fact, topic) for fact in things.facts(topic))
    closing: plan.Closing = "a suggestion" if stance == "likes" and can_suggest else "more facts"
    return worded(Brief(template, moves, facts, closing), scene)


def _view(scene: Scene, topic: Entity) -> tuple[str, list[Fact]]:
    views = [fact for fact in scene.opinions() if fact.object == topic and stance_of(fact)][:1]
    return next(("likes" if stance_of(one) > 0 else "dislikes" for one in views), "has no view of"), views


def _narrated(scene: Scene, things: Things, facts: Sequence[Fact], topic: Entity, *, is_named: bool) -> str:
    return narrated(scene.services.voice, as_spoken(facts), spoken(topic), things.noun(topic), is_named=is_named)
