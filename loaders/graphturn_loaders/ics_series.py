"""The original starts of a series' occurrences, as a calendar states them: a rule and its exceptions."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from graphturn_loaders.event_ids import stamp
from graphturn_loaders.series_rules import rule_of


class Pattern(NamedTuple):
    zone: ZoneInfo | None  # None for UTC, and for whole days
    first: date
    last: date
    rule: str  # an RRULE; empty where they follow none
    added: list[date]
    excepted: list[date]


def pattern_of(originals: Sequence[date], zone: tzinfo | None) -> Pattern | None:
    """In the zone, or in UTC if that needs fewer exceptions. None for one start, or for days and times mixed."""
    if len(originals) < 2 or len({type(original) for original in originals}) > 1:
        return None
    is_named = isinstance(zone, ZoneInfo) and zone.key not in (None, "UTC") and isinstance(originals[0], datetime)
    zones = [zone, None] if is_named and isinstance(zone, ZoneInfo) else [None]
    return min((_pattern(sorted(originals), one) for one in zones), key=lambda one: len(one.added + one.excepted))


def in_zone(value: date, zone: ZoneInfo | None) -> date:
    """An hour that the clock shows twice can be told only in UTC the second time."""
    if not isinstance(value, datetime):
        return value
    local = value.astimezone(zone or UTC)
    return value.astimezone(UTC) if local.fold else local


def _pattern(originals: Sequence[date], zone: ZoneInfo | None) -> Pattern:
    starts = [in_zone(original, zone) for original in originals]
    first, days = starts[0], [date(start.year, start.month, start.day) for start in starts]
    found = rule_of(days)
    listed = Pattern(zone, first, starts[-1], "", starts[1:], [])
    if not found or found[1][0] != days[0]:
        return listed
    ruled = [datetime.combine(day, first.timetz()) if isinstance(first, datetime) else day for day in found[1]]
    given, implied = set(map(stamp, starts)), set(map(stamp, ruled))
    added = [start for start in starts if stamp(start) not in implied]
    excepted = [start for start in ruled if stamp(start) not in given]
    # Some readers let an EXDATE strike an RDATE that is an hour away, as in a series that follows another zone.
    if any(abs(one - other) < timedelta(1) for one in added for other in excepted):
        return listed
    return Pattern(zone, first, starts[-1], f"{found[0]};COUNT={len(ruled)}", added, excepted)
