"""Writes events as a calendar that other programs import, and that reads back as the same events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from io import TextIOBase
from typing import IO, Any
from urllib.parse import quote, unquote

from graphturn_loaders.event_ids import time_of
from graphturn_loaders.ics_series import Pattern, in_zone, pattern_of
from graphturn_loaders.records import EntityRecord, EventRecord, Origin

ENTITY = "X-GRAPHTURN-ENTITY"  # a parameter that says which entity a name stands for
GROUP = "X-GRAPHTURN-GROUP"
DAYS = "X-GRAPHTURN-DAYS"  # a series' first and last day, so that a load takes all of it
_LARGEST_INTEGER = 2**31 - 1
_NEAR = timedelta(hours=3)
_OPENING = b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//graphturn//EN\r\n"

_Addresses = Mapping[tuple[str, str], str]


def write_ics(events: Iterable[EventRecord], file: IO[Any], emails: Mapping[EntityRecord, str]) -> None:
    """`file` is binary, or text that was opened with newline="".

    Events whose origins name occurrences of one UID are written as a series, in their zone. Other times are in UTC,
    unless they are naive.
    """
    addresses = {(person.scheme, person.id): address for person, address in emails.items()}

    def write(content: bytes) -> None:
        file.write(content.decode() if isinstance(file, TextIOBase) else content)

    singles, series = _sorted_out(events)
    write(_OPENING)
    for definition in _zone_definitions([pattern for pattern, _ in series]):
        write(definition)
    for event in singles:
        write(_written(event, event.id, _times(event), addresses).to_ical())
    for pattern, occurrences in series:
        for part in _series(pattern, occurrences, addresses):
            write(part.to_ical())
    write(b"END:VCALENDAR\r\n")


def _sorted_out(events: Iterable[EventRecord]) -> tuple[list[EventRecord], list[tuple[Pattern, list[EventRecord]]]]:
    singles, by_uid, series = list[EventRecord](), defaultdict[str, list[EventRecord]](list), []
    for event in events:
        (by_uid[event.origin.uid] if event.origin and event.origin.occurrence else singles).append(event)
    for own in by_uid.values():
        if pattern := pattern_of([_original(event) for event in own], own[0].start.tzinfo):
            series.append((pattern, own))
        else:
            singles += own
    return singles, series


def _origin(event: EventRecord) -> Origin:
    assert event.origin
    return event.origin


def _original(event: EventRecord) -> date:
    return time_of(_origin(event).occurrence)


def _zone_definitions(patterns: Sequence[Pattern]) -> Iterator[bytes]:
    from icalendar import Timezone

    for zone in dict.fromkeys(pattern.zone for pattern in patterns if pattern.zone):
        years = [start.year for pattern in patterns for start in (pattern.first, pattern.last)]
        yield Timezone.from_tzinfo(zone, zone.key, date(min(years) - 1, 1, 1), date(max(years) + 1, 1, 1)).to_ical()


def _series(pattern: Pattern, events: Sequence[EventRecord], addresses: _Addresses) -> Iterator[Any]:
    """The series as most of its occurrences are, and then each that departs from it."""
    from icalendar import vRecur

    usual, length = Counter((_likeness(event), _length(event, pattern)) for event in events).most_common(1)[0][0]
    # An occurrence that changed later has a version of its own, so the series has the oldest.
    origin = min(map(_origin, events), key=lambda one: (one.version.sequence, one.version.modified))
    first = pattern.first
    end = in_zone(first.astimezone(UTC) + length, pattern.zone) if isinstance(first, datetime) else first + length
    series = _written(replace(usual, origin=origin), origin.uid, [first, end], addresses)
    if pattern.rule:
        series.add("RRULE", vRecur.from_ical(pattern.rule))
    for name, starts in (("RDATE", pattern.added), ("EXDATE", pattern.excepted)):
        for start in starts:
            series.add(name, [start])
    series.add(DAYS, f"{min(one.start for one in events):%Y%m%d}/{max(one.start for one in events):%Y%m%d}")
    yield series
    for event in events:
        original = _original(event)
        is_timely = _is_timely(event, original, length)
        if not (is_timely and _likeness(event) == usual and _origin(event).version == origin.version):
            changed = _written(event, origin.uid, _times(event), addresses)
            changed.add("RECURRENCE-ID", in_zone(original, pattern.zone))
            yield changed


def _is_timely(event: EventRecord, original: date, length: timedelta) -> bool:
    """Whether the series gives its times. Near a clock change readers disagree on what it gives."""
    if not isinstance(original, datetime):
        return _times(event) == [original, original + length]
    is_near_a_change = (event.start - _NEAR).utcoffset() != event.end.utcoffset()
    times = [event.start.astimezone(UTC), event.end.astimezone(UTC)]
    return times == [original, original + length] and not is_near_a_change


def _likeness(event: EventRecord) -> EventRecord:
    """The event without its id and its times."""
    nowhen = datetime.min.replace(tzinfo=UTC)
    return replace(event, id="", start=nowhen, end=nowhen)


def _length(event: EventRecord, pattern: Pattern) -> timedelta:
    if isinstance(pattern.first, datetime):
        return event.end.astimezone(UTC) - event.start.astimezone(UTC)
    return max(event.end.date() - event.start.date(), timedelta(1))


def _written(event: EventRecord, uid: str, times: Sequence[date], addresses: _Addresses) -> Any:
    from icalendar import Event

    written = Event()
    written.add("UID", uid)
    written.add("DTSTAMP", datetime.now(UTC))
    for name, moment in zip(("DTSTART", "DTEND"), times, strict=True):
        written.add(name, moment)
    if event.transparent:
        written.add("TRANSP", "TRANSPARENT")
    if event.origin:  # by which this export is later known to be old
        written.add("SEQUENCE", min(event.origin.version.sequence, _LARGEST_INTEGER))
        if modified := event.origin.version.modified:
            written.add("LAST-MODIFIED", datetime.fromtimestamp(modified, UTC))
    written.add("SUMMARY", event.name)
    for name, value, parameters in _entities(event, addresses):
        written.add(name, value, parameters)
    return written


def _entities(event: EventRecord, addresses: _Addresses) -> Iterator[tuple[str, str, dict[str, str]]]:
    """Its room, its group and its people, each as a property with its value and parameters."""
    for name, entity in (("LOCATION", event.room), (GROUP, event.group)):
        if entity:
            yield name, entity.name, {ENTITY: _reference(entity)}
    for name, person in [("ORGANIZER", event.organizer), *(("ATTENDEE", one) for one in event.attendees)]:
        if person:
            address = "".join(addresses.get((person.scheme, person.id), "").split())
            value = f"mailto:{address}" if address else f"urn:graphturn:{_reference(person)}"
            yield name, value, {"CN": " ".join(person.name.split()), ENTITY: _reference(person)}


def _times(event: EventRecord) -> list[date]:
    """Days for an event from midnight to midnight. Where a clock change skips midnight, the day starts at one."""
    moments = [event.start, event.end]
    if all(one.timestamp() == datetime.combine(one.date(), time(), one.tzinfo).timestamp() for one in moments):
        return [moment.date() for moment in moments]
    return [moment.astimezone(UTC) if moment.tzinfo else moment for moment in moments]


def _reference(entity: EntityRecord) -> str:
    return "/".join(quote(part, safe="@") for part in (entity.scheme, entity.type or "", entity.id))


def referred(reference: str, name: str) -> EntityRecord | None:
    """The entity of an `ENTITY` parameter."""
    match [unquote(part) for part in reference.split("/")]:
        case [scheme, kind, identity] if scheme.isidentifier() and identity.strip():
            return EntityRecord(identity, name or identity, kind or None, scheme)
    return None
