"""Who and what is free when."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta

from graphturn.core.results import Entity, Event
from graphturn.store.knowledge import KnowledgeReader
from graphturn.understand.times.values import PARTS_OF_DAY, Period

WORKING_HOURS = (8, 17)
USUAL_LENGTH = timedelta(minutes=30)
DAYS_SEARCHED = 14
_STEP = timedelta(minutes=30)
_WEEKEND = (5, 6)


def later(moment: datetime, length: timedelta) -> datetime:
    """Elapsed time, which differs from the wall clock's on the night that clocks change."""
    return (moment.astimezone(UTC) + length).astimezone(moment.tzinfo)


def length_of(event: Event) -> timedelta:
    return event.end.astimezone(UTC) - event.start.astimezone(UTC)


def overlaps(event: Event, start: datetime, end: datetime) -> bool:
    return event.start.timestamp() < end.timestamp() and event.end.timestamp() > start.timestamp()


def at(day: date, clock: time, now: datetime) -> datetime:
    return later(datetime.combine(day, clock, now.tzinfo), timedelta())


def bounds(period: Period, now: datetime, length: timedelta | None = None) -> tuple[datetime, datetime]:
    """The stretch of time that a period speaks of. A bare clock time is an instant, unless `length` is given."""
    day = period.day or now.date()
    if period.now or period.clock:
        start = now if period.clock is None else at(day, period.clock, now)
        return start, at(day, period.until, now) if period.until else later(start, length or timedelta(seconds=1))
    first, last = PARTS_OF_DAY.get(period.part or "", (0, 24))
    midnight = datetime.combine(day, time(), now.tzinfo)
    return midnight + timedelta(hours=first), midnight + timedelta(days=period.days - 1, hours=last)


def starts(period: Period, length: timedelta, earliest: datetime, *, keep_looking: bool) -> Iterator[datetime]:
    """Start times within working hours, best first: nearest to the period's clock time, else earliest."""
    first_day = period.day or earliest.date()
    asked_days = period.days if period.day or period.part or period.clock else 0
    for ahead in range(DAYS_SEARCHED if keep_looking or not asked_days else asked_days):
        day = first_day + timedelta(ahead)
        if day.weekday() in _WEEKEND and not (ahead == 0 and period.days == 1):
            continue
        opens, closes = WORKING_HOURS
        if period.part and not period.clock:
            first, last = PARTS_OF_DAY[period.part]
            opens, closes = (first, 21) if first >= closes else (max(opens, first), min(closes, last))
        opening = at(day, time(opens), earliest)
        count = (timedelta(hours=closes - opens) - length) // _STEP + 1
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
        self.planned: list[Event] = []

    def busy(self, owner: Entity, start: datetime, end: datetime) -> list[Event]:
        self.load([owner], start, end)
        stored = {
            event.id: event
            for day in _days(start, end)
            for event in self._days[owner, day]
            if event.id not in self._ignored
        }
        return [
            event for event in (*stored.values(), *self.planned) if _uses(event, owner) and overlaps(event, start, end)
        ]

    def free(self, owners: Sequence[Entity], start: datetime, end: datetime) -> list[Entity]:
        self.load(owners, start, end)
        return [owner for owner in owners if not self.busy(owner, start, end)]

    def load(self, owners: Sequence[Entity], start: datetime, end: datetime) -> None:
        for day in _days(start, end):
            if missing := [owner for owner in owners if (owner, day) not in self._days]:
                events = [entry.event for entry in self._reader.calendar(missing, *bounds(Period(day), start))]
                self._days |= {(owner, day): [event for event in events if _uses(event, owner)] for owner in missing}


def _uses(event: Event, owner: Entity) -> bool:
    return not event.transparent and (owner == event.room or owner in event.attendees)


def _days(start: datetime, end: datetime) -> list[date]:
    return [start.date() + timedelta(ahead) for ahead in range((end.date() - start.date()).days + 1)]
