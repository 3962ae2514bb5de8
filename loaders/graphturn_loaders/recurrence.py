"""The occurrences of a series, within a window of days."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from math import prod
from typing import NamedTuple

from graphturn_loaders.dates import read_date
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.event_ids import stamp, time_of
from graphturn_loaders.ics import Entry
from graphturn_loaders.options import Options

DAYS_BACK, DAYS_AHEAD = 90, 365
MOST_A_DAY = 48
_MOST_STEPS = 200_000  # a rule is followed from its first occurrence, however long before the window that is
_LAST_YEARS = 9968  # a leap year


class Window(NamedTuple):
    first: date
    last: date
    zone: tzinfo

    def __str__(self) -> str:
        return f"{self.first} to {self.last}"

    def with_days(self, days: Collection[date]) -> "Window":
        """It reaches a day beyond them, since they may be days of another zone."""
        around = [day + timedelta(more) for day in days for more in (-1, 1)]
        return Window(min([self.first, *around]), max([self.last, *around]), self.zone)

    def span(self) -> tuple[datetime, datetime]:
        return moment(self.first, self.zone), moment(self.last + timedelta(1), self.zone)

    def holds(self, start: date, end: date) -> bool:
        opens, closes = self.span()
        start, end = moment(start, self.zone), moment(end, self.zone)
        return start < closes and (end > opens or start >= opens)


class Occurrence(NamedTuple):
    entry: Entry
    original: date | None  # when the series' rule would have it start; None for a single event
    start: date
    end: date

    @property
    def name(self) -> str:
        return stamp(self.original) if self.original else ""


def moment(value: date, zone: tzinfo) -> datetime:
    """A day begins at midnight in the engine's zone, so that it is the same day wherever the engine is."""
    return value if isinstance(value, datetime) else datetime.combine(value, time(), zone)


def window_of(options: Options) -> Window:
    if options.window is None:
        today = (options.now or datetime.now(UTC)).astimezone(options.zone).date()
        return Window(today - timedelta(DAYS_BACK), today + timedelta(DAYS_AHEAD), options.zone)
    match [_day(one, options) for one in options.window] if isinstance(options.window, list | tuple) else None:
        case [date() as first, date() as last] if date(2, 1, 1) < first <= last < date(9999, 1, 1):
            return Window(first, last, options.zone)
    raise GraphturnError(
        f"window= (--window) is {options.window!r:.80}. Give a first and a last day, such as 2027-01-01 and 2027-12-31."
    )


def _day(given: object, options: Options) -> date | None:
    if isinstance(given, datetime):
        return (given.astimezone(options.zone) if given.tzinfo else given).date()
    return given if isinstance(given, date) else read_date(str(given), options.dates, "window= (--window)")


def occurrences(
    series: Entry, changes: Sequence[Entry], window: Window, loaded: Collection[str]
) -> Iterator[Occurrence]:
    """In the window, and on the days of those that are loaded. Raises ValueError for a rule that cannot be followed."""
    import recurring_ical_events
    from icalendar import Calendar, Event, vRecur

    days = {occurrence[:8] for occurrence in loaded if occurrence}
    ends = [window.first, window.last, *map(time_of, days)]
    searched = Window(min(ends), max(ends), window.zone)
    entries, calendar = [series, *changes], Calendar()
    for index, entry in enumerate(entries):
        event = Event(UID="series", SUMMARY=index)
        event.add("DTSTART", entry.start)
        event.add("DTEND", entry.start + (entry.end - entry.start))
        if entry is not series:
            event.add("RECURRENCE-ID", entry.replaces, {"RANGE": "THISANDFUTURE"} if entry.onward else {})
        calendar.add_component(event)
    first = calendar.subcomponents[0]
    for rule in series.rules:
        first.add("RRULE", vRecur.from_ical(_checked(rule, series, searched)))
    for added, length in series.added.items():
        first.add("RDATE", [(added, length.nominal + length.exact) if length else added])
    for excepted in series.excepted:
        first.add("EXDATE", [excepted])
    opens, closes = searched.span()
    lengths = {stamp(added): length for added, length in series.added.items()}
    for event in recurring_ical_events.of(calendar).between(opens - timedelta(2), closes + timedelta(2)):
        entry, original, start = entries[event["SUMMARY"]], event["RECURRENCE-ID"].dt, event["DTSTART"].dt
        # The library would measure each length by the wall clock.
        end = ((lengths.get(stamp(original)) if entry is series else None) or entry.length).after(start)
        if window.holds(start, end) or stamp(original)[:8] in days:
            yield Occurrence(entry, original, start, end)


def without_series(changes: Sequence[Entry], loaded: Collection[str]) -> Iterator[Occurrence]:
    """Changed occurrences whose series is in no file of the load. Some change the later ones that are loaded too."""
    given = {stamp(entry.replaces): entry for entry in changes if entry.replaces}
    onward: Entry | None = None
    for occurrence in sorted(filter(None, {*given, *loaded})):
        original = time_of(occurrence)
        if entry := given.get(occurrence):
            onward = entry if entry.onward else onward
            yield Occurrence(entry, original, entry.start, entry.end)
        elif onward and onward.replaces and type(original) is type(onward.replaces):
            start = onward.start + (_by_clock_of(onward.start, original) - _by_clock_of(onward.start, onward.replaces))
            yield Occurrence(onward, original, start, onward.length.after(start))


def _by_clock_of(start: date, value: date) -> date:
    return value.astimezone(start.tzinfo) if isinstance(value, datetime) and isinstance(start, datetime) else value


def _checked(rule: str, series: Entry, window: Window) -> str:
    from dateutil.rrule import rrulestr

    parts = dict(part.partition("=")[::2] for part in rule.split(";") if part and not part.startswith("X-"))
    interval = int(parts.get("INTERVAL") or 1)
    a_day = prod(len(parts.get(key, "").split(",")) for key in ("BYHOUR", "BYMINUTE", "BYSECOND"))
    a_day *= {"HOURLY": 24, "MINUTELY": 1440, "SECONDLY": 86400}.get(parts.get("FREQ", ""), 1)
    if interval < 1 or a_day / interval > MOST_A_DAY:
        raise ValueError(f"it recurs more than {MOST_A_DAY} times a day")
    start = moment(series.start, window.zone)
    days_a_step = interval * {"YEARLY": 28, "MONTHLY": 2}.get(parts.get("FREQ", ""), 1)
    if (window.last - start.date()).days * a_day / days_a_step > _MOST_STEPS:
        raise ValueError(f"it recurs over {_MOST_STEPS:,} times before the window ends")
    # dateutil looks for a day such as 30 February until the year 9999, so it is tried from close to then.
    endless = ";".join(f"{key}={value}" for key, value in parts.items() if key not in ("UNTIL", "COUNT"))
    if next(iter(rrulestr(endless, dtstart=start.replace(year=_LAST_YEARS, tzinfo=None))), None) is None:
        raise ValueError("no day fits it")
    if len(parts.get("UNTIL", "")) == 8 and isinstance(series.start, datetime):  # that day is the last, all of it
        parts["UNTIL"] += "T235959"
    if len(parts.get("UNTIL", "")) == 15 and isinstance(series.start, datetime):
        parts["UNTIL"] = stamp(datetime.fromisoformat(parts["UNTIL"]).replace(tzinfo=start.tzinfo))
    return ";".join(f"{key}={value}" for key, value in parts.items())
