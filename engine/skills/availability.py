"""Who and what is free, and a time that suits several people."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from graphturn.calendar.schedule import USUAL_LENGTH, Schedule, bounds, later, starts
from graphturn.detect.spans import Span
from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Proposal, listing_of
from graphturn.link.references import Reference
from graphturn.results import Entity
from graphturn.skills.agenda import OWNERS, facts_of, owners_named
from graphturn.store.knowledge import moment
from graphturn.understand.requests import Period, Request


def _offer(owners: Sequence[Entity], period: Period, context: Context) -> Request:
    people, rooms = ([one for one in owners if (one.type == "person") == wanted] for wanted in (True, False))
    offer = Request("book", periods=(period,), duration=context.request.duration)
    for entities in filter(None, (people, rooms[:1])):
        offer = offer.with_reference(None, Reference(Span("", -1, -1)).settled(entities))
    return offer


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


def available(context: Context) -> Proposal | None:
    owners = owners_named(context)
    if owners is None:
        return None
    period, start, end = _period(context)
    during = context.say("during", period, context.today)
    schedule = Schedule(context.knowledge.reader)
    groups = [owner for owner in owners if owner.type == "group"]
    if "who" in context.request.cues or groups:
        groups = groups or ([] if owners else context.recent(["group"]))
        facts = [fact for group in groups for fact in context.knowledge.members(group)]
        everyone = owners or context.knowledge.reader.of_type("person")
        free = schedule.free([fact.subject for fact in facts] if groups else everyone, start, end)
        facts = [fact for fact in facts if fact.subject in free]
        return Proposal(
            context.say("who_is_free", free, during),
            facts=facts,
            answers=free,
            topics=groups,
            listing=listing_of(free, facts),
        )
    owners = owners or context.recent(OWNERS[:-1])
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
            event, until = (throughout or busy)[0], max(one.end for one in busy)
            lines.append(context.say("busy", owner, context.speaker, during, event, start, until))
        else:
            lines.append(
                context.say("partly_free", owner, context.speaker, during, busy, context.today, period.days > 1)
            )
    return Proposal(
        " ".join(lines),
        facts=facts_of(seen, owners),
        answers=[entry.event.entity for entry in seen],
        topics=owners,
        offer=_offer(owners, period, context),
    )


def free_rooms(context: Context) -> Proposal | None:
    if owners_named(context) is None:
        return None
    rooms = context.knowledge.rooms()
    if not rooms:
        return Proposal(context.say("no_rooms"), "unknown")
    period, start, end = _period(context)
    schedule = Schedule(context.knowledge.reader)
    free = schedule.free(rooms, start, end)
    during = context.say("during", period, context.today)
    if not free and not (period.clock or period.now):
        return _first_time(context, [], period, rooms)
    return Proposal(
        context.say("free_rooms", free, during),
        answers=free,
        listing=listing_of(free),
        offer=_offer(free, period, context),
    )


def common_time(context: Context) -> Proposal | None:
    owners = owners_named(context)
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


def _first_time(context: Context, people: Sequence[Entity], period: Period, rooms: Sequence[Entity]) -> Proposal:
    length, schedule = context.request.duration or USUAL_LENGTH, Schedule(context.knowledge.reader)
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
            facts = facts_of(context.knowledge.calendar(people, *bounds(Period(start.date()), start)), people)
            offer = _offer([*people, *free_room], Period(start.date(), clock=start.time()), context)
            return Proposal(text, facts=facts, answers=[moment(start)], topics=[*people, *free_room], offer=offer)
    return Proposal(context.say("no_common_time"), "unknown")


def locate(context: Context) -> Proposal | None:
    request = context.request
    if request.act == "check" and (request.of_kind("room") or not {"office", "own_office"} & set(request.cues)):
        return None
    people = [owner for owner in owners_named(context) or () if owner.type == "person"]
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
