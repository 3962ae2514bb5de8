"""Someone's day, who and what is free, and a time that suits several people."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from graphturn.calendar.schedule import USUAL_LENGTH, Schedule, bounds, later, starts
from graphturn.detect.spans import Span
from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Reply, listing_of
from graphturn.link.references import Reference
from graphturn.results import Entity, Event, Fact
from graphturn.store.knowledge import LOCATION, CalendarEntry, moment
from graphturn.understand.requests import Period, Request, kind_of

_OWNERS = ("person", "room", "office", "place", "group")


def _owners(context: Context) -> list[Entity] | None:
    """The people, rooms and groups that the request names; None if it is about something else."""
    references = context.request.references
    if any(one.links and not one.doubtful and not any(entity.type for entity in one.entities) for one in references):
        return None
    own = [
        one
        for one in references
        if kind_of(one) in _OWNERS or (one.span.is_name and not one.links) or one.span.plural is None
    ]
    if context.request.act != "find_time":
        own = [one for one in own if not one.span.is_speaker] or own
    return list(dict.fromkeys(entity for one in own for entity in context.meant(one) if entity.type in _OWNERS))


def _facts(entries: Sequence[CalendarEntry], owners: Sequence[Entity]) -> list[Fact]:
    return [
        fact
        for _, facts in entries
        for fact in (*facts[:2], *(f for f in facts if f.object in owners or f.relation == LOCATION))
    ]


def _offer(owners: Sequence[Entity], period: Period, context: Context) -> Request:
    people, rooms = ([one for one in owners if (one.type == "person") == wanted] for wanted in (True, False))
    offer = Request("book", periods=(period,), duration=context.request.duration)
    for entities in filter(None, (people, rooms[:1])):
        offer = offer.with_reference(None, Reference(Span("", -1, -1)).settled(entities))
    return offer


def ask_for_unclear_day(context: Context) -> None:
    """A day that was not understood must not pass for today."""
    request = context.request
    if "unclear_day" in request.cues and not request.period.day:
        raise context.ask("date", context.say("unclear_day"))


def appointment(context: Context) -> Reply | None:
    """ "I have an appointment with Mark" is told when and where it is, or else where to find him."""
    request = context.request
    people = [owner for owner in _owners(context) or () if owner.type == "person"]
    if not people:
        return None
    speaker = context.identified_speaker()
    coming = context.knowledge.calendar([speaker], context.now, None)
    shared = [entry for entry in coming if set(people) <= set(entry.event.attendees)]
    fitting = [entry for entry in shared if request.period.covers(entry.event.start)]
    lines = []
    if not fitting:
        during = [context.say("during", period, context.today) for period in request.periods]
        lines.append(context.say("no_events", speaker, speaker, during, people))
    if not shared:
        offices = [fact for person in people for fact in context.knowledge.facts(person, "office")]
        return Reply(" ".join([*lines, context.state_facts(offices)]).strip(), "unknown", offices, topics=people)
    entry = (fitting or shared)[0]
    lines.append(context.say("event_time", entry.event, context.today, entry.event.room is not None))
    found = [entry.event.entity]
    return Reply(" ".join(lines), facts=_facts([entry], people), answers=found, topics=[*found, *people])


def agenda(context: Context) -> Reply | None:
    request, owners = context.request, _owners(context)
    if owners is None:
        return None
    left = "left" in request.cues
    if not owners and (context.speaker or not request.periods or "i" in request.words or left):
        owners = [context.identified_speaker()]
    periods: Sequence[Period | None] = (*request.periods, *request.old_periods) or (
        Period(context.today) if left else None,
    )
    lines, found = [], []
    for owner in owners or [None]:  # type: ignore[list-item]
        for period in periods:
            since, until = bounds(period, context.now) if period else (context.now, None)
            if period is None and "next" not in request.cues:
                since = bounds(Period(), context.now)[0]
            entries = context.knowledge.calendar(
                [owner] if owner else None, max(since, context.now) if left else since, until
            )
            entries = [one for one in entries if "own" not in request.cues or one.event.organizer == owner]
            with_day = period is None or period.days > 1
            listed = [context.say("event_line", entry.event, context.today, with_day) for entry in entries]
            if "next" in request.cues and entries:
                entries = entries[:1]
                lines.append(context.say("next_meeting", owner, context.speaker, listed[0]))
            else:
                during = period and context.say("during", period, context.today)
                lines.append(context.say("agenda", owner, context.speaker, listed, during, left))
            found += entries
    events = list(dict.fromkeys(entry.event.entity for entry in found))
    facts = _facts(found, owners)
    return Reply(" ".join(lines), facts=facts, answers=events, topics=owners, listing=listing_of(events, facts))


def _period(context: Context) -> tuple[Period, datetime, datetime]:
    """The time asked about: as said, else that of the open draft, else now."""
    request, task = context.request, context.state.task
    period, length = request.period, request.duration
    if period == Period() and task and task.action == "book":
        period, length = task.period, length or task.duration
    if period == Period():
        period = Period(now=True)
    start, end = bounds(period, context.now, length or (USUAL_LENGTH if period.clock else None))
    return period, max(start, context.now) if end > context.now and not period.clock else start, end


def available(context: Context) -> Reply | None:
    owners = _owners(context)
    if owners is None:
        return None
    period, start, end = _period(context)
    during = context.say("during", period, context.today)
    schedule = Schedule(context.knowledge.unfiltered)
    groups = [owner for owner in owners if owner.type == "group"]
    if "who" in context.request.cues or groups:
        groups = groups or ([] if owners else context.recent(["group"]))
        facts = [fact for group in groups for fact in context.knowledge.members(group)]
        everyone = owners or context.knowledge.visible(context.knowledge.unfiltered.of_type("person"))
        free = schedule.free([fact.subject for fact in facts] if groups else everyone, start, end)
        facts = [fact for fact in facts if fact.subject in free]
        return Reply(
            context.say("who_is_free", free, during),
            facts=facts,
            answers=free,
            topics=groups,
            listing=listing_of(free, facts),
        )
    owners = owners or context.recent(_OWNERS[:-1])
    if not owners:
        raise context.ask_entity("person")
    lines, seen = [], context.knowledge.calendar(owners, start, end)
    for owner in owners:
        busy = schedule.busy(owner, start, end)
        throughout = [one for one in busy if one.start <= start and end <= one.end]
        if not busy:
            lines.append(
                context.say(
                    "not_in_meeting" if period.now and owner.type == "person" else "free",
                    owner,
                    context.speaker,
                    during,
                )
            )
        elif period.now or period.clock or throughout:
            event, until = _named((throughout or busy)[0], owner, seen), max(one.end for one in busy)
            lines.append(context.say("busy", owner, context.speaker, during, event, start, until))
        else:
            lines.append(
                context.say("partly_free", owner, context.speaker, during, busy, context.today, period.days > 1)
            )
    return Reply(
        " ".join(lines),
        facts=_facts(seen, owners),
        answers=[entry.event.entity for entry in seen],
        topics=owners,
        offer=_offer(owners, period, context),
    )


def _named(event: Event, owner: Entity, seen: Sequence[CalendarEntry]) -> Event | None:
    """A hidden event still makes its people busy, but is not named."""
    return next(
        (one for one, facts in seen if one.id == event.id and any(fact.object == owner for fact in facts)), None
    )


def free_rooms(context: Context) -> Reply | None:
    if _owners(context) is None:
        return None
    rooms = context.knowledge.rooms()
    if not rooms:
        return Reply(context.say("no_rooms"), "unknown")
    period, start, end = _period(context)
    schedule = Schedule(context.knowledge.unfiltered)
    free = schedule.free(rooms, start, end)
    during = context.say("during", period, context.today)
    if not free and not (period.clock or period.now):
        return _first_time(context, [], period, rooms)
    return Reply(
        context.say("free_rooms", free, during),
        answers=free,
        listing=listing_of(free),
        offer=_offer(free, period, context),
    )


def common_time(context: Context) -> Reply | None:
    owners = _owners(context)
    if owners is None:
        return None
    task = context.state.task
    owners = owners or list(task.people if task else ()) or context.recent(["person"])
    people = [
        one
        for owner in owners
        for one in ([f.subject for f in context.knowledge.members(owner)] if owner.type == "group" else [owner])
    ]
    if context.speaker and not {"we", "us", "i", "me"}.isdisjoint(context.request.words):
        people.append(context.speaker)
    if not people:
        raise context.ask_entity("person")
    period, topic = context.request.period, context.state.topic
    if period == Period() and topic and topic.offer and topic.position == context.setting.position - 2:
        period = topic.offer.period  # "When is he free, then?" stays near the time that was just asked about
    return _first_time(context, list(dict.fromkeys(people)), period, ())


def _first_time(context: Context, people: Sequence[Entity], period: Period, rooms: Sequence[Entity]) -> Reply:
    length, schedule = context.request.duration or USUAL_LENGTH, Schedule(context.knowledge.unfiltered)
    for start in starts(replace(period, now=False), length, context.now, keep_looking=True):
        end = later(start, length)
        free_room = schedule.free(rooms, start, end)[:1]
        if len(schedule.free(people, start, end)) == len(people) and (free_room or not rooms):
            named = [context.say("you") if one == context.speaker else one for one in (*people, *free_room)]
            text = context.say(
                "common_time",
                named,
                start,
                end,
                context.today,
                replace(period, clock=None, until=None).covers(start)
                if not context.request.period.clock
                else period.covers(start),
            )
            facts = _facts(context.knowledge.calendar(people, *bounds(Period(start.date()), start)), people)
            offer = _offer([*people, *free_room], Period(start.date(), clock=start.time()), context)
            return Reply(text, facts=facts, answers=[moment(start)], topics=[*people, *free_room], offer=offer)
    return Reply(context.say("no_common_time"), "unknown")


def locate(context: Context) -> Reply | None:
    request = context.request
    if request.act == "check" and (request.of_kind("room") or not {"office", "own_office"} & set(request.cues)):
        return None
    people = [owner for owner in _owners(context) or () if owner.type == "person"]
    if not people:
        return None
    whereabouts = available(replace(context, request=replace(context.request, periods=(Period(now=True),))))
    offices = [fact for person in people for fact in context.knowledge.facts(person, "office")]
    if whereabouts is None:
        return None
    text = f"{context.state_facts(offices)} {whereabouts.text}".strip()
    return replace(
        whereabouts, text=text, facts=[*offices, *whereabouts.facts], answers=[fact.object for fact in offices]
    )


def today(context: Context) -> Reply:
    return Reply(context.say("today", context.now, context.request.period.day))
