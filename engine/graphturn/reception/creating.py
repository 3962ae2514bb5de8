"""Plans a new event or series, choosing what the speaker left open; or finds what must be asked first."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise

from graphturn.core.results import Entity, Event
from graphturn.dialogue.replies import Impasse
from graphturn.reception.planning import Planning
from graphturn.reception.rooms import Rooms
from graphturn.reception.schedule import USUAL_LENGTH, Length, Stretch, at, length_said
from graphturn.reception.series import MOST_OCCURRENCES, days_of, first_day, has_end, names_days
from graphturn.reception.slots import Venue, exact_start, find_slot, rooms_for, venue_for
from graphturn.store.knowledge import in_order
from graphturn.understand.times.values import Period, Repetition
from graphturn_loaders.event_ids import event_id, stamp

_DAY = timedelta(days=1)


def plan_booking(planning: Planning) -> Impasse | None:
    draft, period = planning.draft, _first_period(planning)
    people = list(dict.fromkeys([planning.speaker, *draft.people]))
    if isinstance(venue := venue_for(planning, _headcount(planning, people)), Impasse):
        return venue
    length = length_said(period, draft.duration)
    if missing := _missing_time(planning, period) or _missing_value(planning, length):
        return missing
    length, attending = length or Length(USUAL_LENGTH), people[draft.cancel_conflicts :]
    slot = find_slot(planning, period, length, attending, Venue() if draft.repetition else venue, None)
    if isinstance(slot, Impasse):
        return slot
    event = _event(planning, people, slot[0], length, slot[1])
    asked = exact_start(planning, period)
    twin = _twin(planning, event.name, asked if isinstance(asked, datetime) else event.start, event.end)
    if twin and not draft.repetition:
        planning.notes[:] = [planning.scene.say("already_booked", twin, planning.scene.today)]
        return None
    events = _series(planning, event, length, venue, draft.repetition) if draft.repetition else [event]
    if isinstance(events, Impasse):
        return events
    _add(planning, events)
    return None


def _first_period(planning: Planning) -> Period:
    """With the first day of a series, and with a length in whole days as those days."""
    draft, now = planning.draft, planning.scene.now
    period = draft.period
    if period.now and period.until:
        period = Period(now.date(), clock=now.time().replace(second=0, microsecond=0), until=period.until)
    if draft.duration and not draft.duration % _DAY and period.day and not (period.clock or period.part):
        period = replace(period, all_day=True, days=draft.duration.days)
    if not draft.repetition or not (period.day or names_days(draft.repetition)):
        return period
    earliest = max(period.day or now.date(), now.date())
    if period.clock and at(earliest, period.clock, now) < now:
        earliest += _DAY
    repetition = draft.repetition
    if period.day and not names_days(repetition):
        if (repetition.unit or "week") != "week" or period.days > 1:
            return period
        repetition = replace(repetition, weekdays=(period.day.weekday(),))
    return replace(period, day=first_day(repetition, earliest), days=period.days if period.all_day else 1, now=False)


def _headcount(planning: Planning, people: Sequence[Entity]) -> int:
    pools = [
        (set(planning.members(quota)) - {*people, *planning.draft.unwanted}, quota) for quota in planning.draft.quotas
    ]
    invited = sum(min(len(pool), quota.count or len(pool)) for pool, quota in pools)
    return len(people) + invited + len(planning.draft.strangers)


def _is_own_entry(planning: Planning) -> bool:
    """Whether it is known what it is, and nobody is invited. Then nothing but its start is asked for."""
    draft = planning.draft
    return bool(draft.title or draft.strangers) and not draft.has_guests


def _missing_time(planning: Planning, period: Period) -> Impasse | None:
    draft = planning.draft
    has_hours = period.clock or period.part or period.now or period.all_day or period.after or period.before
    if not (has_hours or period.day or draft.leaves_time_open):
        if draft.needs and not draft.room:
            return planning.ask("date", "rooms_fit", Rooms(planning.scene).fitting(draft.needs))
        return planning.ask_when()
    if isinstance(passed := exact_start(planning, period), Impasse):
        return passed
    # Any free hour will do for a meeting, but not for the speaker's own dentist.
    is_fixed = _is_own_entry(planning) and not (draft.wants_room or draft.duration or draft.flexible)
    if (period.until and not period.clock) or (is_fixed and not (has_hours or draft.leaves_time_open)):
        return planning.ask("time", "ask_hour")
    return None


def _missing_value(planning: Planning, length: Length | None) -> Impasse | None:
    draft = planning.draft
    if length and (odd := planning.odd_length(length)):
        return odd
    if _is_own_entry(planning):
        return None
    if not (draft.has_guests or draft.room or draft.wants_room or "attendees" in draft.left_open):
        return planning.ask("attendees", "ask_attendees", False)
    if length is None and "duration" not in draft.left_open:
        return planning.ask("duration", "ask_duration", USUAL_LENGTH)
    if not draft.title and "title" not in draft.left_open:
        return planning.ask("title", "ask_title", False)
    return None


def _event(planning: Planning, people: Sequence[Entity], start: datetime, length: Length, room: Entity | None) -> Event:
    draft, scene, end = planning.draft, planning.scene, length.after(start)
    guests = [*people[1:], *planning.from_groups(people, start, end, note=True)[0]]
    if draft.strangers:
        planning.note("cannot_invite", draft.strangers)
    title = draft.title or scene.say("default_title", [*guests, *draft.strangers])
    return Event(scene.services.new_id(), title, start, end, room, planning.speaker, in_order([people[0], *guests]))


def _twin(planning: Planning, title: str, start: datetime, end: datetime) -> Event | None:
    """An event of the speaker's that has this title and this start."""
    own = planning.schedule.busy(planning.speaker, start, max(end, start + timedelta(minutes=1)))
    return next((one for one in own if one.start == start and one.name.casefold() == title.casefold()), None)


def _series(
    planning: Planning, first: Event, length: Length, venue: Venue, repetition: Repetition
) -> list[Event] | Impasse:
    """Each occurrence is at the first one's time by the wall clock."""
    if isinstance(stretches := _stretches(planning, first.start, length, repetition), Impasse):
        return stretches
    planning.schedule.foresee([planning.speaker], stretches)
    twins = {stretch: twin for stretch in stretches if (twin := _twin(planning, first.name, *stretch))}
    stretches = [stretch for stretch in stretches if stretch not in twins]
    if not stretches:
        planning.notes[:] = [planning.scene.say("already_booked", next(iter(twins.values())), planning.scene.today)]
        return []
    if twins:
        planning.note("already_on", [start.date() for start, _ in twins], planning.scene.today)
    is_all_day = _first_period(planning).all_day
    return [
        replace(
            first, id=event_id(first.id, stamp(start.date() if is_all_day else start)), start=start, end=end, room=room
        )
        for (start, end), room in zip(stretches, rooms_for(planning, stretches, venue), strict=True)
    ]


def _stretches(planning: Planning, first: datetime, length: Length, repetition: Repetition) -> list[Stretch] | Impasse:
    say, days = planning.scene.say, days_of(repetition, first_day(repetition, first.date()))
    if not days:
        return planning.ask("date", "ask_end", because=say("ends_before_it_starts"))
    if len(days) > MOST_OCCURRENCES:
        planning.note("series_cut", MOST_OCCURRENCES)
    elif not has_end(repetition):
        planning.note("usual_end", repetition.unit)
    clock = planning.draft.period.clock or first.time()
    times = [at(day, clock, first) for day in days[:MOST_OCCURRENCES]]
    stretches = [(start, length.after(start)) for start in times]
    if any(start < end for (_, end), (start, _) in pairwise(stretches)):
        return planning.ask("duration", "ask_duration", USUAL_LENGTH, because=say("occurrences_overlap"))
    return stretches


def _add(planning: Planning, events: Sequence[Event]) -> None:
    speaker = planning.speaker
    cleared = events if planning.draft.cancel_conflicts else []
    conflicts = {one.id: one for event in cleared for one in planning.schedule.busy(speaker, event.start, event.end)}
    for event in conflicts.values():
        stays = replace(event, attendees=tuple(one for one in event.attendees if one != speaker))
        planning.change(event, None if event.organizer == speaker else stays)
    for event in events:
        planning.change(None, event)
