"""Answers a remark, or a question in general, with true facts that have not been said."""

from dataclasses import replace

from graphturn.core.narration import narrated
from graphturn.core.results import Fact
from graphturn.dialogue.questions.overview import unknown
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.talk.brief import Brief
from graphturn.dialogue.talk.news import news
from graphturn.dialogue.talk.things import Things
from graphturn.dialogue.talk.wording import stances, worded
from graphturn.reply.generator import plan
from graphturn.reply.generator.generator import as_spoken, spoken
from graphturn.understand.claims.opinions import stance_of


def respond(scene: Scene) -> Proposal:
    things, request = Things(scene), scene.request
    taste = replace(scene.state.visit.taste, closing=None, replied_at=scene.setting.position, is_seeking=False)
    if "accept" in request.cues:
        return Proposal(scene.say("accepted"), "chat", taste=replace(taste, suggested=()))
    named = [one for one in request.references if not one.span.is_speaker]
    if named and not named[-1].links and named[-1].span.is_name:
        return Proposal(scene.say("never_heard_of", named[-1].span.text), "unknown", taste=taste)
    topic = next((one.entities[0] for one in reversed(named) if one.links), None) or next(
        iter(things.pointed_at()), None
    )
    if not topic or "noted" in request.cues:
        return Proposal(scene.say("noted" if topic else "ask_taste"), "chat", taste=replace(taste, is_seeking=True))
    if "beyond" in request.cues:
        return unknown(scene, topic)
    facts = news(scene, things, topic, is_asked_for="know" in request.cues)
    views = [fact for fact in scene.opinions() if fact.object == topic and stance_of(fact)][:1]
    view = next(("likes" if stance_of(one) > 0 else "dislikes" for one in views), "has no view of")
    said = [one for one in stances(request) if one.object == topic][-1:]
    noun, has_view = things.noun(topic), "opinion" in request.cues or bool(views and said)
    opening = (
        scene.say("view", view, spoken(topic))
        if has_view
        else scene.say("taken_up", said[0].relation if said else None)
    )
    if "story" in request.cues:
        about = things.related("plot summary description overview subject")
        story = [fact for fact in things.facts(topic) if fact.subject == topic and fact.relation in about][:3]
        text = scene.state_facts(story) or scene.say(
            "no_story",
            spoken(topic),
            narrated(scene.services.voice, as_spoken(facts), spoken(topic), noun, is_named=True),
        )
        return Proposal(text, "answered" if story else "unknown", story or facts, topics=[topic], taste=taste)
    if not facts:
        return Proposal(
            f"{opening} {scene.say('nothing_more_on', spoken(topic))}".strip(),
            "chat",
            views,
            topics=[topic],
            taste=taste,
        )
    text = (
        f"{opening} {narrated(scene.services.voice, as_spoken(facts), spoken(topic), noun, is_named=has_view)}".strip()
    )
    template = Proposal(text, "chat", [*facts, *views * has_view], topics=[topic], taste=replace(taste, topic=topic))
    if things.nature(topic) == "value":
        return template
    moves = [plan.move("describes", noun, topic), *said, *[Fact(plan.AGENT, view, topic)] * has_view]
    is_liked = any(one.relation == "likes" for one in said)
    can_suggest = things.is_a_work(topic) or any(things.is_a_credit(fact, topic) for fact in things.facts(topic))
    return worded(Brief(template, moves, facts, "a suggestion" if is_liked and can_suggest else "more facts"), scene)


def free_plan(scene: Scene) -> list[Fact]:
    """For a reply that no request asks for: it tells of what was last spoken of."""
    things = Things(scene)
    topics = things.pointed_at()[:1]
    return [
        fact for one in topics for fact in (plan.move("describes", things.noun(one), one), *news(scene, things, one))
    ]
