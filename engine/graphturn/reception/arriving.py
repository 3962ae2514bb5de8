"""Receives someone who has come for a person or an event: where to go, and an act by which the host can notify them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from graphturn.core.results import Act, Entity, Fact
from graphturn.core.text import POSSESSIVE, fold
from graphturn.dialogue.asking import all_meant, ask_entity, ask_which, ask_who
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.reception import booking, events
from graphturn.reception.absence import absences, say_away
from graphturn.reception.agenda import facts_of
from graphturn.reception.jargon import JARGON
from graphturn.reception.schedule import bounds
from graphturn.store.knowledge import CalendarEntry
from graphturn.understand.requests import kind_of
from graphturn.understand.times.values import Period

NOTIFY = "notify"


def receive(scene: Scene) -> Proposal | None:
    request = scene.request
    owned = {word for before, word in pairwise(request.words) if before == POSSESSIVE}
    if others := [one for one in request.unread if owned.intersection(fold(one)[:1])]:
        return Proposal(scene.say("whom_by_name", others), "not_understood")  # "Hana's manager" is not Hana
    if isinstance(owners := _come_for(scene), Impasse):
        return owners
    people = [one for one in owners if one.type == "person" and one != scene.speaker]
    if not people and any(one.span.is_name for one in request.of_kind("event")):
        return events.look_up(replace(scene, request=replace(request, act="ask", cues=("start", "place"))))
    if not people and (groups := [one for one in owners if one.type == "group"]):
        members = [fact.subject for group in groups for fact in scene.knowledge.members(group)]
        return ask_entity(scene, "person") if not members else _ask_whom(scene, groups[0], members)
    if not people and request.rejected:
        return ask_entity(scene, "person")
    if not people and len(people := [one for one in scene.recent(["person"]) if one != scene.speaker]) > 1:
        return ask_which(scene, people, None)
    return _received(scene, people) if people else ask_entity(scene, "person")


def _come_for(scene: Scene) -> list[Entity] | Impasse:
    """Beside a person's name, another is that of the visitor's firm or errand."""
    named = [one for one in scene.request.references if one.span.is_name or one.links]
    people = [one for one in named if kind_of(one) == "person" and not one.span.is_speaker]
    known = [one for one in people if one.links or one.near]
    groups = [one for one in named if kind_of(one) == "group" and one.links]
    return all_meant(
        scene, known or people or groups or [one for one in named if kind_of(one) is None and not one.links]
    )


def _ask_whom(scene: Scene, group: Entity, members: Sequence[Entity]) -> Proposal:
    question = ask_entity(scene, "person")
    text = scene.say("whom_in_group", group, members)
    return replace(question, text=text, question=question.question and replace(question.question, text=text))


def _received(scene: Scene, people: Sequence[Entity]) -> Proposal:
    asked = {relation for cue in scene.request.cues for relation in JARGON.asks_for.get(cue, ())} or {"office"}
    ways = [fact for person in people for fact in way_to(scene, person)]
    others = sorted(asked - {"office", "floor"})
    ways += [fact for person in people for relation in others for fact in scene.knowledge.facts(person, relation)]
    # Of an errand any word may be said, so only what asks for more is named.
    lines = [scene.say("answered_without", extra)] if (extra := scene.request.said_as("extra")) else []
    lines += [scene.state_facts([fact]) for fact in ways]
    lines += [scene.say("no_office", one) for one in people if all(fact.subject != one for fact in ways)]
    gone = absences(scene, people, *bounds(Period(now=True), scene.now))
    lines += [say_away(scene, entry.event) for entry in gone]
    shared = [entry for entry in _shared(scene, people) if entry.event.start.date() == scene.today][:1]
    lines += [scene.say("event_time", entry.event, scene.today, entry.event.room is not None) for entry in shared]
    return Proposal(
        " ".join(lines),
        facts=[*ways, *facts_of([*gone, *shared], people)],
        answers=[fact.object for fact in ways if fact.relation in asked],
        topics=people,
        acts=[_notice(scene, person) for person in people],
    )


def way_to(scene: Scene, person: Entity) -> list[Fact]:
    offices = scene.knowledge.facts(person, "office")
    floors = (
        scene.knowledge.facts(person, "floor")
        or scene.knowledge.follow([fact.object for fact in offices], "floor", outgoing=True).facts
    )
    return [*offices, *floors]


def _notice(scene: Scene, person: Entity) -> Act:
    arguments = {
        "person": person.name,
        "key": person.key,
        "reason": "delivery" if "delivery" in scene.request.cues else "visit",
        "visitor": scene.speaker and scene.speaker.name,
    }
    return Act(NOTIFY, {name: value for name, value in arguments.items() if value})


def _shared(scene: Scene, people: Sequence[Entity]) -> list[CalendarEntry]:
    coming = scene.knowledge.calendar([scene.speaker], scene.now, None) if scene.speaker else []
    return [entry for entry in coming if set(people) <= set(entry.event.attendees)]


def appointment(scene: Scene) -> Proposal | None:
    """ "I have an appointment with Mark" is told when and where it is.

    If there is none, one for another day is offered as a booking, and one for today is a visit.
    """
    request = scene.request
    is_for_later = bool(request.period.day and request.period.day > scene.today) or request.repetition is not None
    if isinstance(owners := _come_for(scene), Impasse):
        return _as_a_booking(scene) if is_for_later and not owners.question else owners
    people = [owner for owner in owners if owner.type == "person" and owner != scene.speaker]
    if not people:
        return _as_a_booking(scene) if is_for_later else receive(scene)
    if not scene.speaker:
        return ask_who(scene) if is_for_later else _received(scene, people)
    shared = _shared(scene, people)
    fitting = [entry for entry in shared if request.period.covers(entry.event.start)]
    during = [scene.say("during", period, scene.today) for period in request.periods]
    none = scene.say("no_events", scene.speaker, scene.speaker, during, people)
    if not fitting and is_for_later and request.period.clock and (reply := _as_a_booking(scene)):
        return replace(reply, text=f"{none} {reply.text}")
    if not shared:
        reply = _received(scene, people)
        acts = () if is_for_later else reply.acts
        return replace(reply, text=f"{none} {reply.text}", outcome="unknown", answers=(), acts=acts)
    entry = (fitting or shared)[0]
    told = scene.say("event_time", entry.event, scene.today, entry.event.room is not None)
    found = [entry.event.entity]
    return Proposal(
        told if fitting else f"{none} {told}",
        facts=facts_of([entry], people),
        answers=found,
        topics=[*found, *people],
        acts=[_notice(scene, person) for person in people if entry.event.start.date() == scene.today],
    )


def _as_a_booking(scene: Scene) -> Proposal | None:
    return booking.propose_change(replace(scene, request=replace(scene.request, act="book")))
