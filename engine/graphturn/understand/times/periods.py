"""Puts a request's words of time together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import time

from graphturn.understand.times.values import Period, TimeSpan, Timing

_FIRST_WORKING_HOUR = 7


def timing_of(times: Sequence[TimeSpan]) -> Timing:
    return Timing(_periods(times), next((one.duration for one in reversed(times) if one.duration), None))


def _periods(times: Sequence[TimeSpan]) -> tuple[Period, ...]:
    """Saying a day, a part of the day or a clock time again starts a new period."""
    groups: list[dict[str, TimeSpan]] = []
    for span in times:
        fields = [name for name in ("day", "part", "clock", "now") if getattr(span, name)]
        fields = ["until"] if span.closes else fields
        if fields and (not groups or any(name in groups[-1] for name in fields)):
            groups.append({})
        for name in fields:
            groups[-1][name] = span
    return tuple(map(_period, groups))


def _period(said: Mapping[str, TimeSpan]) -> Period:
    period = Period(now="now" in said and "clock" not in said and "day" not in said)
    if "day" in said:
        period = replace(period, day=said["day"].day, days=said["day"].days)
    if "part" in said:
        period = replace(period, part=said["part"].part)
    clock, until = (_working_hours(said[name], period.part) if name in said else None for name in ("clock", "until"))
    if clock and until and until <= clock and until.hour < 12 and not said["until"].exact:
        until = until.replace(hour=until.hour + 12)
    elif clock and until and clock.hour + 12 < until.hour and not said["clock"].exact:
        clock = clock.replace(hour=clock.hour + 12)  # "7 to 8pm"
    return replace(period, clock=clock, until=until)


def _working_hours(span: TimeSpan, part: str | None) -> time | None:
    """A bare hour is in working hours, unless the part of the day says otherwise."""
    if span.clock is None or span.exact or span.clock.hour >= 12:
        return span.clock
    later = part in ("afternoon", "evening") or (part is None and span.clock.hour < _FIRST_WORKING_HOUR)
    return span.clock.replace(hour=span.clock.hour + 12 * later)
