"""Who and what is free, and a time that suits several people."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.dialogue.asking import ask_entity
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.reception.agenda import OWNERS, facts_of, owners_named
from graphturn.reception.draft import open_draft
from graphturn.reception.schedule import USUAL_LENGTH, Schedule, bounds, later, starts
from graphturn.store.knowledge import moment
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.requests import Request
from graphturn.understand.times.values import Period


def _offer(owners: Sequence[Entity], period: Period, duration: timedelta | None) -> Request:
    people, rooms = ([one for one in owners if (one.type == "person") == wanted] for wanted in (True, False))
    offer = Request("book", periods=(period,), duration=duration)
    for entities in filter(None, (people, rooms[:1])):
        offer = offer.with_reference(None, Reference(Span("", -1, -1)).settled(entities))
    return offer


def taking_up(offer: Request, request: Request) -> Request:
    """ "Book that" or "take the first one", after a reply that named a free time or free rooms."""
    taking = request.act in ("yes", "inform", "other") and not LEXICON.taking_words.isdisjoint(request.words)
    if not taking and request.act != "book":
        return request
    named = [one for one in request.references if one.span.is_name and not one.span.is_speaker]
    if request.act == "book" and named and not request.of_kind("room") and not {"then", "that"} & set(request.words):
        return request
    period = offer.period.updated(request.period) if request.periods else offer.period
    booking = replace(request, act="book", periods=(period,), duration=request.duration or offer.duration)
    for reference in offer.references:
        if not booking.of_kind("room" if reference in offer.of_kind("room") else "person"):
            booking = booking.with_reference(None, reference)
    return booking


def _period(scene: Scene) -> tuple[Period, datetime, datetime]:
    """The time asked about: as said, else that of the open draft, else now."""
    request, draft = scene.request, open_draft(scene.state)
    period, length = request.period, request.duration
    if period == Period() and draft and draft.action == "book":
        period, length = draft.period, length or draft.duration
    if period == Period():
        period = Period(now=True)
    start, end = bounds(period, scene.now, length or (USUAL_LENGTH if period.clock else None))
    return period, max(start, scene.now) if end > scene.now and not period.clock else start, end


def available(scene: Scene) -> Proposal | None:
    if not isinstance(owners := owners_named(scene), list):
        return owners
    period, start, end = _period(scene)
    during = scene.say("during", period, scene.today)
    schedule = Schedule(scene.knowledge.reader)
    groups = [owner for owner in owners if owner.type == "group"]
    if "who" in scene.request.cues or groups:
        groups = groups or ([] if owners else scene.recent(["group"]))
        facts = [fact for group in groups for fact in scene.knowledge.members(group)]
        everyone = owners or scene.knowledge.reader.of_type("person")
        free = schedule.free([fact.subject for fact in facts] if groups else everyone, start, end)
        facts = [fact for fact in facts if fact.subject in free]
        return Proposal(
            scene.say("who_is_free", free, during),
            facts=facts,
            answers=free,
            topics=groups,
            listing=listing_of(free, facts),
        )
    owners = owners or scene.recent(OWNERS[:-1])
    if not owners:
        return ask_entity(scene, "person")
    lines, seen = [], scene.knowledge.calendar(owners, start, end)
    for owner in owners:
        busy = schedule.busy(owner, start, end)
        throughout = [one for one in busy if one.start <= start and end <= one.end]
        if not busy:
            lines.append(
                scene.say(
                    "not_in_meeting" if period.now and owner.type == "person" else "free",
                    owner,
                    scene.speaker,
                    during,
                )
            )
        elif period.now or period.clock or throughout:
            event, until = (throughout or busy)[0], max(one.end for one in busy)
            lines.append(scene.say("busy", owner, scene.speaker, during, event, start, until))
        else:
            lines.append(scene.say("partly_free", owner, scene.speaker, during, busy, scene.today, period.days > 1))
    return Proposal(
        " ".join(lines),
        facts=facts_of(seen, owners),
        answers=[entry.event.entity for entry in seen],
        topics=owners,
        offer=_offer(owners, period, scene.request.duration),
    )


def free_rooms(scene: Scene) -> Proposal | None:
    if not isinstance(owners := owners_named(scene), list):
        return owners
    rooms = scene.knowledge.rooms()
    if not rooms:
        return Proposal(scene.say("no_rooms"), "unknown")
    period, start, end = _period(scene)
    schedule = Schedule(scene.knowledge.reader)
    free = schedule.free(rooms, start, end)
    during = scene.say("during", period, scene.today)
    if not free and not (period.clock or period.now):
        return _first_time(scene, [], period, rooms)
    return Proposal(
        scene.say("free_rooms", free, during),
        answers=free,
        listing=listing_of(free),
        offer=_offer(free, period, scene.request.duration),
    )


def common_time(scene: Scene) -> Proposal | None:
    if not isinstance(owners := owners_named(scene), list):
        return owners
    draft = open_draft(scene.state)
    owners = owners or list(draft.people if draft else ()) or scene.recent(["person"])
    people = [
        one
        for owner in owners
        for one in ([f.subject for f in scene.knowledge.members(owner)] if owner.type == "group" else [owner])
    ]
    if scene.speaker and not {"we", "us", "i", "me"}.isdisjoint(scene.request.words):
        people.append(scene.speaker)
    if not people:
        return ask_entity(scene, "person")
    period, exchange = scene.request.period, scene.state.exchange
    if period == Period() and exchange and exchange.offer and exchange.position == scene.setting.position - 2:
        period = exchange.offer.period  # "When is he free, then?" stays near the time that was just asked about
    return _first_time(scene, list(dict.fromkeys(people)), period, ())


def _first_time(scene: Scene, people: Sequence[Entity], period: Period, rooms: Sequence[Entity]) -> Proposal:
    length, schedule = scene.request.duration or USUAL_LENGTH, Schedule(scene.knowledge.reader)
    for start in starts(replace(period, now=False), length, scene.now, keep_looking=True):
        end = later(start, length)
        free_room = schedule.free(rooms, start, end)[:1]
        if len(schedule.free(people, start, end)) == len(people) and (free_room or not rooms):
            named = [scene.say("you") if one == scene.speaker else one for one in (*people, *free_room)]
            text = scene.say(
                "common_time",
                named,
                start,
                end,
                scene.today,
                replace(period, clock=None, until=None).covers(start)
                if not scene.request.period.clock
                else period.covers(start),
            )
            facts = facts_of(scene.knowledge.calendar(people, *bounds(Period(start.date()), start)), people)
            offer = _offer([*people, *free_room], Period(start.date(), clock=start.time()), scene.request.duration)
            return Proposal(text, facts=facts, answers=[moment(start)], topics=[*people, *free_room], offer=offer)
    return Proposal(scene.say("no_common_time"), "unknown")


def locate(scene: Scene) -> Proposal | None:
    request = scene.request
    if request.act == "check" and (request.of_kind("room") or not {"office", "own_office"} & set(request.cues)):
        return None
    if isinstance(owners := owners_named(scene), Impasse):
        return owners
    people = [owner for owner in owners or () if owner.type == "person"]
    if not people:
        return None
    whereabouts = available(replace(scene, request=replace(scene.request, periods=(Period(now=True),))))
    offices = [fact for person in people for fact in scene.knowledge.facts(person, "office")]
    if whereabouts is None:
        return None
    text = f"{scene.state_facts(offices)} {whereabouts.text}".strip()
    return replace(
        whereabouts, text=text, facts=[*offices, *whereabouts.facts], answers=[fact.object for fact in offices]
    )
