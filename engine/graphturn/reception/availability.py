"""Who and what is free, and a time that suits several people."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Event
from graphturn.dialogue.asking import ask_entity, ask_for
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.reception.absence import is_absence, say_away
from graphturn.reception.agenda import OWNERS, facts_of, owners_named
from graphturn.reception.draft import open_draft
from graphturn.reception.polarity import asks_for_the_busy
from graphturn.reception.rooms import RoomNeeds, Rooms
from graphturn.reception.schedule import USUAL_LENGTH, Schedule, bounds, later, starts
from graphturn.reception.series import first_day, names_days
from graphturn.store.knowledge import moment
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.requests import Request
from graphturn.understand.times.values import Period


def _offer(owners: Sequence[Entity], period: Period, asked: Request) -> Request:
    people, rooms = ([one for one in owners if (one.type == "person") == wanted] for wanted in (True, False))
    offer = Request(
        "book", periods=(period,), duration=asked.duration, repetition=asked.repetition, phrases=asked.phrases
    )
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
    booking = replace(
        booking, repetition=request.repetition or offer.repetition, phrases=request.phrases or offer.phrases
    )
    for reference in offer.references:
        if not booking.of_kind("room" if reference in offer.of_kind("room") else "person"):
            booking = booking.with_reference(None, reference)
    return booking


def _said_period(scene: Scene) -> Period:
    """Of a repetition, its first day."""
    period, repetition = scene.request.period, scene.request.repetition
    if not (repetition and names_days(repetition)):
        return period
    return replace(period, day=first_day(repetition, period.day or scene.today), days=1)


def _period(scene: Scene) -> tuple[Period, datetime, datetime]:
    """The time asked about: as said, else that of the open draft, else now."""
    request, draft = scene.request, open_draft(scene.state)
    period, length = _said_period(scene), request.duration
    if period == Period() and draft and draft.action == "book":
        period, length = draft.period, length or draft.duration
    if period == Period():
        period = Period(now=True)
    start, end = bounds(period, scene.now, length or (USUAL_LENGTH if period.clock else None))
    return period, max(start, scene.now) if end > scene.now and not period.clock else start, end


def available(scene: Scene) -> Proposal | None:
    if not isinstance(owners := owners_named(scene), list):
        return owners
    if "who" in scene.request.cues or any(owner.type == "group" for owner in owners):
        return _who_is_free(scene, owners)
    owners = owners or scene.recent(OWNERS[:-1])
    if not owners:
        return ask_entity(scene, "person")
    period, start, end = _period(scene)
    schedule, seen = Schedule(scene.knowledge.reader), scene.knowledge.calendar(owners, start, end)
    needs = RoomNeeds.of(scene.request)
    misfits = [Rooms(scene, ()).misfit(owner, needs) for owner in owners if needs and owner.type != "person"]
    lines = [_whether_free(scene, owner, schedule.busy(owner, start, end)) for owner in owners]
    return Proposal(
        " ".join(filter(None, [*misfits, *lines])),
        facts=facts_of(seen, owners),
        answers=[entry.event.entity for entry in seen],
        topics=owners,
        offer=_offer(owners, period, scene.request),
    )


def _who_is_free(scene: Scene, owners: Sequence[Entity]) -> Proposal:
    period, start, end = _period(scene)
    groups = [owner for owner in owners if owner.type == "group"] if owners else scene.recent(["group"])
    facts = [fact for group in groups for fact in scene.knowledge.members(group)]
    everyone = [fact.subject for fact in facts] if groups else owners or scene.knowledge.reader.of_type("person")
    free = Schedule(scene.knowledge.reader).free(everyone, start, end)
    if asks_for_the_busy(scene.request):
        return _the_busy(scene, [one for one in everyone if one not in free], groups)
    facts = [fact for fact in facts if fact.subject in free]
    text = scene.say("who_is_free", free, scene.say("during", period, scene.today))
    return Proposal(text, facts=facts, answers=free, topics=groups, listing=listing_of(free, facts))


def _the_busy(scene: Scene, busy: Sequence[Entity], topics: Sequence[Entity]) -> Proposal:
    period, start, end = _period(scene)
    facts = facts_of(scene.knowledge.calendar(busy, start, end), busy)
    text = scene.say("who_is_busy", busy, scene.say("during", period, scene.today))
    return Proposal(text, facts=facts, answers=busy, topics=topics, listing=listing_of(busy, facts))


def _whether_free(scene: Scene, owner: Entity, busy: Sequence[Event]) -> str:
    period, start, end = _period(scene)
    during = scene.say("during", period, scene.today)
    if not busy:
        return scene.say(
            "not_in_meeting" if period.now and owner.type == "person" else "free", owner, scene.speaker, during
        )
    throughout = [one for one in busy if one.start <= start and end <= one.end]
    if period.now and owner.type == "person" and (absence := next(filter(is_absence, throughout), None)):
        return say_away(scene, absence)
    if period.now or period.clock or throughout:
        event, until = (throughout or busy)[0], max(one.end for one in busy)
        return scene.say("busy", owner, scene.speaker, during, event, start, until)
    return scene.say("partly_free", owner, scene.speaker, during, busy, scene.today, period.days > 1)


def free_rooms(scene: Scene) -> Proposal | None:
    named = tuple(one for one in scene.request.references if one.span.is_name)  # "one that fits them" points nowhere
    if not isinstance(owners := owners_named(replace(scene, request=replace(scene.request, references=named))), list):
        return owners
    rooms, needs, draft = Rooms(scene), RoomNeeds.of(scene.request), open_draft(scene.state)
    needs = draft.needs.updated(needs) if draft else needs
    if not (fitting := rooms.fitting(needs) if needs else rooms.all):
        return Proposal(rooms.why_none(needs), "unknown")
    if needs and _said_period(scene) == Period() and not (draft and draft.period != Period()):
        asking = ask_for(scene, "date", scene.say("rooms_fit", fitting))
        return replace(asking, facts=rooms.grounds(needs, fitting), answers=fitting, listing=listing_of(fitting))
    period, start, end = _period(scene)
    free = Schedule(scene.knowledge.reader).free(fitting, start, end)
    during = scene.say("during", period, scene.today)
    if asks_for_the_busy(scene.request):
        return _the_busy(scene, [one for one in fitting if one not in free], ())
    if not free and not (period.clock or period.now or period.all_day):
        return _first_time(scene, [], period, fitting)
    text = (
        scene.say("fitting_rooms_taken", fitting, during)
        if needs and not free
        else scene.say("free_rooms", free, during)
    )
    return Proposal(
        text,
        facts=rooms.grounds(needs, free),
        answers=free,
        listing=listing_of(free),
        offer=_offer(free, period, scene.request),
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
    period, exchange = _said_period(scene), scene.state.exchange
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
            offer = _offer([*people, *free_room], Period(start.date(), clock=start.time()), scene.request)
            return Proposal(
                text,
                facts=facts,
                answers=[moment(start)],
                topics=[*people, *free_room],
                offer=offer,
            )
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
