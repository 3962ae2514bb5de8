"""Who and what is free when."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from graphturn.core.results import Entity, Event
from graphturn.store.knowledge import KnowledgeReader
from graphturn.understand.times.values import PARTS_OF_DAY, Period
from graphturn_loaders.directory import PLACE

Stretch = tuple[datetime, datetime]

WORKING_HOURS = (8, 17)
USUAL_LENGTH = timedelta(minutes=30)
DAYS_SEARCHED = 14
_STEP = timedelta(minutes=30)
_WEEKEND = (5, 6)
_EARLY, _LATE = 6, 21  # the hours that are searched when those that were asked for lie outside working hours


def later(moment: datetime, length: timedelta) -> datetime:
    """Elapsed time, which differs from the wall clock's on the night that clocks change."""
    return (moment.astimezone(UTC) + length).astimezone(moment.tzinfo)


def length_of(event: Event) -> timedelta:
    return event.end.astimezone(UTC) - event.start.astimezone(UTC)


def overlaps(event: Event, start: datetime, end: datetime) -> bool:
    return event.start.timestamp() < end.timestamp() and event.end.timestamp() > start.timestamp()


def at(day: date, clock: time, now: datetime) -> datetime:
    return later(datetime.combine(day, clock, now.tzinfo), timedelta())


def is_all_day(event: Event) -> bool:
    return all(moment == at(moment.date(), time(), moment) for moment in (event.start, event.end))


def is_place(entity: Entity | None) -> bool:
    """A place is no room: it cannot be booked, and so is never taken."""
    return entity is not None and entity.type == entity.scheme == PLACE


@dataclass(frozen=True)
class Length:
    """Elapsed time or, with `by_clock`, what the wall clock shows: whole days, or from one hour to another."""

    span: timedelta
    by_clock: bool = False

    @classmethod
    def of(cls, event: Event) -> "Length":
        return cls(event.end.date() - event.start.date(), True) if is_all_day(event) else cls(length_of(event))

    def after(self, start: datetime) -> datetime:
        end = later(start + self.span, timedelta())
        # On the night that clocks go forward, an hour on the clock may be no time at all.
        return end if self.by_clock and end != start else later(start, self.span)


def length_said(period: Period, duration: timedelta | None) -> Length | None:
    if period.all_day:
        return Length(timedelta(period.days), by_clock=True)
    if period.length is not None:
        return Length(period.length, by_clock=True)
    return None if duration is None else Length(duration)


def bounds(period: Period, now: datetime, length: timedelta | None = None) -> Stretch:
    """The stretch of time that a period speaks of. A bare clock time is an instant, unless `length` is given."""
    day = period.day or now.date()
    if period.now or period.clock:
        start = now if period.clock is None else at(day, period.clock, now)
        if period.until:
            return start, at(day + timedelta(period.until < start.time()), period.until, now)
        return start, later(start, length or timedelta(seconds=1))
    first, last = _narrowed(period, *PARTS_OF_DAY.get(period.part or "", (0, 24)))
    midnight = datetime.combine(day, time(), now.tzinfo)
    return midnight + first, midnight + timedelta(period.days - 1) + last


def _narrowed(period: Period, opens: int, closes: int) -> tuple[timedelta, timedelta]:
    """Two hours of the day as times since midnight, or the period's own limits where it has them."""
    after, before = (one and timedelta(hours=one.hour, minutes=one.minute) for one in (period.after, period.before))
    return after or timedelta(hours=opens), before or timedelta(hours=closes)


def _hours(period: Period, length: timedelta) -> tuple[timedelta, timedelta]:
    """Those in which a time is looked for."""
    opens, closes = WORKING_HOURS
    if period.part and not period.clock:
        first, last = PARTS_OF_DAY[period.part]
        opens, closes = (first, _LATE) if first >= closes else (max(opens, first), min(closes, last))
    begins, ends = _narrowed(period, opens, closes)
    if ends - begins >= length or bool(period.after) == bool(period.before):
        return begins, ends
    if period.after:
        return begins, max(timedelta(hours=_LATE), begins + length)
    return max(min(timedelta(hours=_EARLY), ends - length), timedelta()), ends


def starts(period: Period, length: timedelta, earliest: datetime, *, keep_looking: bool) -> Iterator[datetime]:
    """Start times within working hours, best first: nearest to the period's clock time, else earliest."""
    first_day, (opens, closes) = period.day or earliest.date(), _hours(period, length)
    asked_days = period.days if period.day or period.part or period.clock else 0
    for ahead in range(DAYS_SEARCHED if keep_looking or not asked_days else asked_days):
        day = first_day + timedelta(ahead)
        if day.weekday() in _WEEKEND and not (ahead == 0 and period.days == 1):
            continue
        opening = at(day, (datetime.min + opens).time(), earliest)  # noqa: DTZ901
        count = (closes - opens - length) // _STEP + 1
        times = [moment for step in range(count) if (moment := opening + step * _STEP) >= earliest]
        if period.clock:
            wanted = at(day, period.clock, earliest)
            times.sort(key=lambda moment: (abs(moment - wanted), moment < wanted))
        yield from times


class Schedule:
    """The events that a reader shows, and the `planned` ones."""

    def __init__(self, reader: KnowledgeReader, ignored: Collection[str] = ()) -> None:
        self._reader, self._ignored = reader, set(ignored)
        self._days: dict[tuple[Entity, date], list[Event]] = {}
        self._foreseen: dict[tuple[Entity, float, float], list[Event]] = {}
        self.planned: list[Event] = []

    def busy(self, owner: Entity, start: datetime, end: datetime) -> list[Event]:
        stored = self._foreseen.get((owner, start.timestamp(), end.timestamp()))
        if stored is None:
            self._load([owner], start, end)
            stored = list({event.id: event for day in _days(start, end) for event in self._days[owner, day]}.values())
        events = (*(event for event in stored if event.id not in self._ignored), *self.planned)
        return [event for event in events if overlaps(event, start, end) and _uses(event, owner)]

    def free(self, owners: Sequence[Entity], start: datetime, end: datetime) -> list[Entity]:
        times = start.timestamp(), end.timestamp()
        self._load([owner for owner in owners if (owner, *times) not in self._foreseen], start, end)
        return [owner for owner in owners if not self.busy(owner, start, end)]

    def foresee(self, owners: Sequence[Entity], stretches: Sequence[Stretch]) -> None:
        """Reads at once what touches these stretches, so that a series costs no query for each of its days."""
        if not (owners and stretches):
            return
        glimpses = self._reader.glimpses(owners, min(start for start, _ in stretches), max(end for _, end in stretches))
        touching = {
            (start, end): [one.entity for one in glimpses if one.begins < end and one.finishes > start]
            for start, end in ((start.timestamp(), end.timestamp()) for start, end in stretches)
        }
        wanted = {entity for own in touching.values() for entity in own if entity.id not in self._ignored}
        events = {entry.event.id: entry.event for entry in self._reader.entries(sorted(wanted, key=lambda one: one.id))}
        for times, own in touching.items():
            seen = [events[entity.id] for entity in own if entity.id in events]
            seen.sort(key=lambda event: (event.start, event.name, event.id))
            self._foreseen |= {(owner, *times): seen for owner in owners}

    def _load(self, owners: Sequence[Entity], start: datetime, end: datetime) -> None:
        days = _days(start, end)
        if missing := [owner for owner in owners if any((owner, day) not in self._days for day in days)]:
            entries = self._reader.calendar(missing, *bounds(Period(days[0], len(days)), start))
            own = {owner: [event for event, _ in entries if _uses(event, owner)] for owner in missing}
            self._days |= {(owner, day): own[owner] for owner in missing for day in days}


def _uses(event: Event, owner: Entity) -> bool:
    return not event.transparent and (owner == event.room or owner in event.attendees)


def _days(start: datetime, end: datetime) -> list[date]:
    return [start.date() + timedelta(ahead) for ahead in range((end.date() - start.date()).days + 1)]
