"""Puts a request's words of time together."""

from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import date, datetime, time, timedelta
from typing import Any

from graphturn.understand.times.arithmetic import coming
from graphturn.understand.times.values import Period, Repetition, TimeSpan, Timing, Zone, end_after

_FIRST_WORKING_HOUR = 8
_SMALL_HOURS = 4  # "Friday night at 1" is on Saturday
_DAY, _WEEK, _MONTH = timedelta(days=1), timedelta(days=7), timedelta(days=30.44)

_Group = dict[str, TimeSpan]


def timing_of(times: Sequence[TimeSpan]) -> Timing:
    repetition, times = _repetition(_without_denied(times))
    lengths = [one.duration for one in times if one.duration]
    if repetition and repetition.unit and (run := next((one for one in lengths if one >= _WEEK), None)):
        repetition, lengths = replace(repetition, lasting=run), [one for one in lengths if one != run]  # "four weeks"
    duration = lengths[-1] if lengths else None
    periods = []
    for group in _groups(times):
        period = _period(group)
        if last := _end_of_series(group, period, repetition):
            repetition = replace(repetition or Repetition(), until=last)
            period = replace(period, all_day="all_day" in group)
        elif "last_day" in group:
            period, length = _up_to_last_day(group, period)
            duration = length or duration
        periods += [period] if period != Period() else []
    timing = _with_length(Timing(tuple(periods), duration, repetition))
    zone = next((one.zone for one in reversed(times) if one.zone), None)
    return _in_own_zone(timing, zone) if zone else timing


def _without_denied(times: Sequence[TimeSpan]) -> list[TimeSpan]:
    """In "Friday, not Thursday" the later day does not replace the earlier."""

    def kinds(span: TimeSpan) -> set[str]:
        return {name for name in ("day", "clock", "part", "duration", "repetition") if getattr(span, name)}

    meant = {kind for span in times if span.stance != "denied" for kind in kinds(span)}
    return [span for span in times if span.stance != "denied" or meant.isdisjoint(kinds(span))]


def _repetition(times: Sequence[TimeSpan]) -> tuple[Repetition | None, list[TimeSpan]]:
    """The repetition, and the spans but for the days that only say on which days it falls."""
    rule = None
    for span in times:
        rule = _merged(rule, span.repetition, adding=not span.stance) if span.repetition else rule
    kept = []
    weekdays = sum(len(span.pattern.weekdays) for span in times if span.pattern and not (span.role or span.stance))
    for span in times:
        if rule and span.pattern and span.role is None and _takes(rule, span.pattern, weekdays):
            rule = _merged(rule, span.pattern, adding=not span.stance)
        else:
            kept.append(span)
    return rule, kept


def _takes(rule: Repetition, pattern: Repetition, weekdays: int) -> bool:
    """Several weekdays make a series weekly. One alone may be only its first day."""
    return rule.unit == pattern.unit or (rule.unit in ("day", None) and pattern.unit == "week" and weekdays > 1)


def _merged(earlier: Repetition | None, later: Repetition, *, adding: bool) -> Repetition:
    if earlier is None:
        return later
    said = {one.name: getattr(later, one.name) for one in fields(later) if getattr(later, one.name) != one.default}
    if adding and later.unit == "week":
        said["weekdays"] = tuple(sorted({*earlier.weekdays, *later.weekdays}))
    if later.unit == "day" and earlier.weekdays and adding:
        del said["unit"]  # "weekdays, daily"
    return replace(earlier, **said)


def _groups(times: Sequence[TimeSpan]) -> list[_Group]:
    """Saying another day, part of the day or clock time starts a new period."""
    groups: list[_Group] = []
    for span in times:
        group = groups[-1] if groups else {}
        slots = _slots(span, group)
        if slots and (not groups or any(_differs(slot, span, group[slot]) for slot in slots if slot in group)):
            groups.append({})
        for slot in slots:
            groups[-1][slot] = span
    return groups


def _slots(span: TimeSpan, group: _Group) -> list[str]:
    slots = [name for name in ("part", "now", "after", "before") if getattr(span, name)]
    if span.day:
        slots.append("last_day" if span.role == "end" else "day")
    elif span.all_day:
        slots.append("all_day")
    if span.clock:
        closes = span.role == "end" or ("last_day" in group and "clock" in group)
        slots.append("until" if closes else span.role or "clock")
    return slots


def _differs(slot: str, one: TimeSpan, other: TimeSpan) -> bool:
    if slot == "day":
        return (one.day, one.days) != (other.day, other.days)
    return one.part != other.part if slot == "part" else True


def _period(said: _Group) -> Period:
    part = said["part"].part if "part" in said else None
    clock, until, after, before = (
        _in_its_half(said[slot], part) if slot in said and said[slot].clock else getattr(said.get(slot), slot, None)
        for slot in ("clock", "until", "after", "before")
    )
    if clock and until:
        clock, until = _range(said["clock"], said["until"], clock, until, part)
    before = before or (None if clock else until)
    day = said.get("day")
    is_timed = bool(clock or part or until or after or before)
    period = Period(
        day.day if day else None,
        day.days if day else 1,
        part,
        clock,
        until,
        now="now" in said and not (clock or day),
        all_day="all_day" in said or bool(day and day.all_day and not is_timed),
        after=after,
        before=None if before == time() else before,  # any time is before midnight
    )
    is_night = clock and (said["clock"].next_day or (part == "evening" and clock.hour < _SMALL_HOURS))
    return replace(period, day=period.day and period.day + _DAY, part=None) if is_night else period


def _in_its_half(span: TimeSpan, part: str | None) -> time | None:
    """A bare hour is in working hours, unless the part of the day or the occasion says otherwise."""
    if span.clock is None or span.exact:
        return span.clock
    hour = span.clock.hour % 12
    if part == "evening":
        is_later = hour >= _SMALL_HOURS
    elif part == "afternoon" or (part, span.occasion) == (None, "evening"):
        is_later = True
    else:
        is_early = part == "morning" or (part is None and span.occasion == "morning" and hour > _SMALL_HOURS)
        is_later = hour < _FIRST_WORKING_HOUR and not is_early
    return span.clock.replace(hour=hour + 12 * is_later)


def _range(first: TimeSpan, last: TimeSpan, clock: time, until: time, part: str | None) -> tuple[time, time]:
    """An end that does not say its half of the day is near the one that does: "7 to 8pm", "11am to 1"."""
    if not first.exact and last.exact:
        both = (clock.replace(hour=clock.hour % 12), clock.replace(hour=clock.hour % 12 + 12))
        return max((one for one in both if one < until), default=both[1]), until
    if not first.exact and part == "afternoon" and clock > until:
        return clock.replace(hour=clock.hour % 12), until  # "11 to 1 in the afternoon"
    return clock, until if last.exact else end_after(clock, until)


def _end_of_series(said: _Group, period: Period, rule: Repetition | None) -> date | None:
    """A last day is a series' if there is one, or if it is too far off to be that of one event."""
    if end := said.get("last_day"):
        first = period.day or end.today
        is_far = end.day and first and end.day - first >= _WEEK and (period.clock or not period.day)
        return end.day if rule or (is_far and not _ends_at_a_time(said)) else None
    is_bounded = rule and rule.unit and period.days > 1 and said["day"].role != "start"  # "every Monday in April"
    return period.last_day if is_bounded else None


def _ends_at_a_time(said: _Group) -> bool:
    """ "Friday at 3 to Sunday at 5"."""
    return {"day", "clock", "until"} <= said.keys() and said["until"].start > said["last_day"].start


def _up_to_last_day(said: _Group, period: Period) -> tuple[Period, timedelta | None]:
    """The period, and the length of an event that runs through the nights."""
    end = said["last_day"]
    first, last = period.day or end.today, end.day
    assert first and last
    if period.clock and period.until and _ends_at_a_time(said):
        return replace(period, until=None), datetime.combine(last, period.until) - datetime.combine(first, period.clock)
    is_whole = period.all_day or (end.all_day and period == Period(first, period.days))
    return replace(period, day=first, days=max((last - first).days + 1, 1), all_day=is_whole), None


def _with_length(timing: Timing) -> Timing:
    """What "for three days" is the length of; and a range that is longer than the event is where to look for a time."""
    rule, period = timing.repetition, timing.periods[-1] if timing.periods else Period()
    if rule and rule.lasting and rule.unit == "month":
        count = -(-round(rule.lasting / _MONTH) // rule.every)
        return replace(timing, repetition=replace(rule, lasting=None, count=count))
    if rule and rule.lasting and rule == Repetition(lasting=rule.lasting) and period.day and not period.clock:
        period = replace(period, days=rule.lasting.days, all_day=not period.part)
        return Timing((*timing.periods[:-1], period), timing.duration)
    if timing.duration and period.length and timing.duration < period.length:
        period = replace(period, clock=None, until=None, after=period.clock, before=period.until)
        return replace(timing, periods=(*timing.periods[:-1], period))
    return timing


def _in_own_zone(timing: Timing, zone: Zone) -> Timing:
    periods, rule = [], timing.repetition
    for period in timing.periods:
        day = period.day or _first_day(timing, zone.now.date())
        moments = {
            slot: datetime.combine(day, clock, zone.said).astimezone(zone.now.tzinfo)
            for slot in ("clock", "until", "after", "before")
            if (clock := getattr(period, slot))
        }
        shift = moments["clock"].date() - day if "clock" in moments else timedelta()
        clocks: dict[str, Any] = {slot: moment.time() for slot, moment in moments.items()}
        periods.append(replace(period, day=period.day and day + shift, part=None if clocks else period.part, **clocks))
        if timing.repetition and shift:
            weekdays = sorted((weekday + shift.days) % 7 for weekday in timing.repetition.weekdays)
            rule = replace(timing.repetition, weekdays=tuple(weekdays))
    return replace(timing, periods=tuple(periods), repetition=rule)


def _first_day(timing: Timing, today: date) -> date:
    """The day on which to compare the zones' clocks, for a period that has none."""
    said = next((period.day for period in timing.periods if period.day), today)
    weekdays = timing.repetition.weekdays if timing.repetition else ()
    return min((coming(weekday, said) for weekday in weekdays), default=said)
