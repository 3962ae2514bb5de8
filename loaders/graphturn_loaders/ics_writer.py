"""Writes events as a calendar that other programs import, and that reads back as the same events."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time
from io import TextIOBase
from typing import IO, Any
from urllib.parse import quote, unquote

from graphturn_loaders.records import EntityRecord, EventRecord

ENTITY = "X-GRAPHTURN-ENTITY"  # a parameter that says which entity a name stands for
GROUP = "X-GRAPHTURN-GROUP"
_LARGEST_INTEGER = 2**31 - 1
_OPENING = b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//graphturn//EN\r\n"


def write_ics(events: Iterable[EventRecord], file: IO[Any], emails: Mapping[EntityRecord, str]) -> None:
    """`file` is binary, or text that was opened with newline="". Times are written in UTC, unless they are naive."""
    addresses = {(person.scheme, person.id): address for person, address in emails.items()}

    def write(content: bytes) -> None:
        file.write(content.decode() if isinstance(file, TextIOBase) else content)

    write(_OPENING)
    for event in events:
        write(_written(event, addresses))
    write(b"END:VCALENDAR\r\n")


def _written(event: EventRecord, addresses: Mapping[tuple[str, str], str]) -> bytes:
    from icalendar import Event

    written = Event()
    written.add("UID", event.id)
    written.add("DTSTAMP", datetime.now(UTC))
    for name, moment in zip(("DTSTART", "DTEND"), _times(event), strict=True):
        written.add(name, moment)
    if event.transparent:
        written.add("TRANSP", "TRANSPARENT")
    if event.origin:  # by which this export is later known to be old
        written.add("SEQUENCE", min(event.origin.version.sequence, _LARGEST_INTEGER))
        if modified := event.origin.version.modified:
            written.add("LAST-MODIFIED", datetime.fromtimestamp(modified, UTC))
    written.add("SUMMARY", event.name)
    for name, entity in (("LOCATION", event.room), (GROUP, event.group)):
        if entity:
            written.add(name, entity.name, {ENTITY: _reference(entity)})
    for name, person in [("ORGANIZER", event.organizer), *(("ATTENDEE", one) for one in event.attendees)]:
        if person:
            address = "".join(addresses.get((person.scheme, person.id), "").split())
            written.add(
                name,
                f"mailto:{address}" if address else f"urn:graphturn:{_reference(person)}",
                {"CN": " ".join(person.name.split()), ENTITY: _reference(person)},
            )
    content: bytes = written.to_ical()
    return content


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
