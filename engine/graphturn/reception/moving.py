"""Plans the move of an event, or of several occurrences of one series."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from graphturn.core.results import Entity, Event
from graphturn.dialogue.replies import Impasse
from graphturn.reception.draft import EventDraft
from graphturn.reception.planning import Planning
from graphturn.reception.schedule import USUAL_LENGTH, Length, at, is_all_day, is_place, later, length_said
from graphturn.reception.scope import is_weekly
from graphturn.reception.series import repetition_of, series_of
from graphturn.reception.slots import Venue, find_slot, rooms_for, venue_for
from graphturn.understand.times.values import Period

_WEEK = 7


def moved(planning: Planning, events: Sequence[Event]) -> list[Event] | Impasse:
    """Each of the events as it is to be."""
    draft = planning.draft
    says_time = draft.period != Period() or draft.shift or draft.stretch or draft.duration or draft.leaves_time_open
    if not (
        says_time or draft.room or draft.wants_room or draft.unwanted or _new_weekday(planning, events) is not None
    ):
        return planning.ask_when()
    for event in events:
        if (length := _length(draft, event)).span != Length.of(event).span and (odd := planning.odd_length(length)):
            return odd
    if len(events) > 1 or draft.repetition:
        return _moved_series(planning, events)
    result = _moved_one(planning, events[0])
    return result if isinstance(result, Impasse) else [result]


def _length(draft: EventDraft, event: Event) -> Length:
    period = draft.period
    if period.until and not period.clock:  # only its end moves
        period = Period(clock=_begins(draft, event).time()).updated(period)
    if said := length_said(period, draft.duration):
        return said
    if is_all_day(event) and draft.period.clock:
        return Length(USUAL_LENGTH)
    own = Length.of(event)
    return replace(own, span=own.span + (draft.stretch or timedelta()))


def _begins(draft: EventDraft, event: Event) -> datetime:
    """Whole days go by the wall clock."""
    shift = draft.shift or timedelta()
    return Length(shift, by_clock=not shift % timedelta(1)).after(event.start)


def _keeps_clock(draft: EventDraft, event: Event) -> bool:
    period, begins = draft.period, _begins(draft, event)
    ends = later(begins, _length(draft, event).span).time()
    is_within = (period.after or time.min) <= begins.time() and ends <= (period.before or time.max)
    return is_within and Period(part=period.part).covers(begins)


def _moved_one(planning: Planning, event: Event) -> Event | Impasse:
    length = _length(planning.draft, event)
    if isinstance(venue := venue_for(planning, len(event.attendees), event.room), Impasse):
        return venue
    slot = find_slot(planning, _period(planning.draft, event), length, event.attendees, venue, event)
    if isinstance(slot, Impasse):
        return slot
    result = replace(event, start=slot[0], end=length.after(slot[0]), room=slot[1])
    planning.schedule.planned.append(result)
    return result


def _period(draft: EventDraft, event: Event) -> Period:
    """What was not said of the new time is as it was."""
    period, begins = draft.period, _begins(draft, event)
    if period.now or (draft.leaves_time_open and not period.clock):
        return period
    day = period.day or begins.date()
    if period.all_day:
        return replace(period, day=day)
    if period.days > 1 and day.weekday() == 0:
        day += timedelta(begins.weekday())  # "next week"
    if is_all_day(event) and not (period.clock or period.part):
        return Period(day, all_day=True)
    clock = period.clock or (begins.time() if _keeps_clock(draft, event) else None)
    return replace(period, day=day, days=1, clock=clock)


def _new_weekday(planning: Planning, events: Sequence[Event]) -> int | None:
    """Of a weekly series that is to fall on another day."""
    draft = planning.draft
    said = draft.repetition.weekdays if draft.repetition else ()
    if not said and draft.period.day and draft.period.days == 1:
        said = (draft.period.day.weekday(),)
    if len(said) != 1 or not events[0].series:
        return None
    rule = repetition_of(events) or repetition_of(series_of(planning.scene.knowledge, events[0]))
    return said[0] if is_weekly(rule) else None


def _new_days(planning: Planning, events: Sequence[Event]) -> list[date] | Impasse:
    """Each stays within its week, unless a first day in a later week was named."""
    draft, weekday = planning.draft, _new_weekday(planning, events)
    days = [_begins(draft, event).date() for event in events]
    if weekday is None:
        if draft.period.day and not draft.repetition:
            return Impasse(planning.scene.say("cannot_change_rule", events[0].entity), "refused", ends_draft=True)
        return days
    days = [day + timedelta(weekday - day.weekday()) for day in days]
    weeks = max((draft.period.day - days[0]).days // _WEEK, 0) if draft.period.day and not draft.repetition else 0
    return [day + timedelta(weeks=weeks) for day in days]


def _new_clock(planning: Planning, event: Event, day: date) -> time | Impasse | None:
    """None where each keeps its own. For a part of the day, it is the first time that suits on this day."""
    draft = planning.draft
    if draft.period.all_day:
        return time()
    if draft.period.clock or _keeps_clock(draft, event):
        return draft.period.clock
    period = replace(draft.period, day=day, days=1)
    slot = find_slot(planning, period, _length(draft, event), event.attendees, Venue(), event)
    return slot if isinstance(slot, Impasse) else slot[0].time()


def _moved_series(planning: Planning, events: Sequence[Event]) -> list[Event] | Impasse:
    draft, now = planning.draft, planning.scene.now
    if isinstance(days := _new_days(planning, events), Impasse):
        return days
    if isinstance(clock := _new_clock(planning, events[-1], days[-1]), Impasse):
        return clock
    timed = {}
    for event, day in zip(events, days, strict=True):
        start = at(day, clock or _begins(draft, event).time(), now)
        if start >= now:
            timed[event.id] = replace(event, start=start, end=_length(draft, event).after(start))
        else:
            planning.note("stays_as_it_is", event, planning.scene.today)
            planning.schedule.planned.append(event)
    if isinstance(rooms := _rooms(planning, list(timed.values())), Impasse):
        return rooms
    placed = {event.id: replace(event, room=rooms.get(event.id, event.room)) for event in timed.values()}
    planning.schedule.planned += placed.values()
    return [placed.get(event.id, event) for event in events]


def _rooms(planning: Planning, events: Sequence[Event]) -> dict[str, Entity | None] | Impasse:
    """By id, for those whose room may change. All keep their own if all of those are free."""
    draft = planning.draft
    held = [(event, event.room) for event in events if event.room and not is_place(event.room)]
    if not (draft.room or draft.wants_room or draft.unwanted):
        planning.bookings.foresee(list({room for _, room in held}), [(event.start, event.end) for event, _ in held])
        if not any(planning.bookings.busy(room, event.start, event.end) for event, room in held):
            return {}
        events = [event for event, _ in held]
    if not events:
        return {}
    own = Counter(event.room for event in events).most_common(1)[0][0]
    if isinstance(venue := venue_for(planning, max(len(event.attendees) for event in events), own), Impasse):
        return venue
    rooms = rooms_for(planning, [(event.start, event.end) for event in events], venue)
    return {event.id: room for event, room in zip(events, rooms, strict=True)}
