"""What is in someone's calendar."""

from collections.abc import Sequence

from graphturn.calendar.schedule import bounds
from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Proposal, listing_of
from graphturn.results import Entity, Fact
from graphturn.store.knowledge import LOCATION, CalendarEntry
from graphturn.understand.requests import Period, kind_of

OWNERS = ("person", "room", "office", "place", "group")


def owners_named(context: Context) -> list[Entity] | None:
    """The people, rooms and groups that the request names; None if it is about something else."""
    references = context.request.references
    if any(one.links and not one.doubtful and not any(entity.type for entity in one.entities) for one in references):
        return None
    own = [
        one
        for one in references
        if kind_of(one) in OWNERS or (one.span.is_name and not one.links) or one.span.plural is None
    ]
    if context.request.act != "find_time":
        own = [one for one in own if not one.span.is_speaker] or own
    return list(dict.fromkeys(entity for one in own for entity in context.meant(one) if entity.type in OWNERS))


def facts_of(entries: Sequence[CalendarEntry], owners: Sequence[Entity]) -> list[Fact]:
    return [
        fact
        for _, facts in entries
        for fact in (*facts[:2], *(f for f in facts if f.object in owners or f.relation == LOCATION))
    ]


def ask_for_unclear_day(context: Context) -> None:
    """A day that was not understood must not pass for today."""
    request = context.request
    if "unclear_day" in request.cues and not request.period.day:
        raise context.ask("date", context.say("unclear_day"))


def appointment(context: Context) -> Proposal | None:
    """ "I have an appointment with Mark" is told when and where it is, or else where to find him."""
    request = context.request
    people = [owner for owner in owners_named(context) or () if owner.type == "person"]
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
        return Proposal(" ".join([*lines, context.state_facts(offices)]).strip(), "unknown", offices, topics=people)
    entry = (fitting or shared)[0]
    lines.append(context.say("event_time", entry.event, context.today, entry.event.room is not None))
    found = [entry.event.entity]
    return Proposal(" ".join(lines), facts=facts_of([entry], people), answers=found, topics=[*found, *people])


def agenda(context: Context) -> Proposal | None:
    request, owners = context.request, owners_named(context)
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
    facts = facts_of(found, owners)
    return Proposal(" ".join(lines), facts=facts, answers=events, topics=owners, listing=listing_of(events, facts))


def today(context: Context) -> Proposal:
    return Proposal(context.say("today", context.now, context.request.period.day))
