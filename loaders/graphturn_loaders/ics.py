"""Reads the entries of one iCalendar file, each with its line. icalendar parses the values."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta, tzinfo
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from graphturn_loaders import suffixes
from graphturn_loaders.directory import EMAIL
from graphturn_loaders.event_ids import hidden_id
from graphturn_loaders.files import plain_name
from graphturn_loaders.ics_lines import NAME, Property, components, parsed
from graphturn_loaders.ics_writer import DAYS, ENTITY, GROUP, referred
from graphturn_loaders.ics_zones import zone_of
from graphturn_loaders.records import EntityRecord, Notice, Skipped

_BEGINNING = re.compile(r"\s*(```\w*\s*)?BEGIN:VCALENDAR", re.IGNORECASE)
_FREE = {"TRANSP": "TRANSPARENT", "X-MICROSOFT-CDO-BUSYSTATUS": "FREE"}
_NAMING = ("X-OWNER", "X-WR-CALNAME")
UNDATED = date(1970, 1, 2)  # the start of a cancellation that gives only a UID


class Length(NamedTuple):
    """RFC 5545, 3.3.6: weeks and days go by the wall clock, and hours, minutes and seconds are elapsed time."""

    nominal: timedelta = timedelta()
    exact: timedelta = timedelta()

    @classmethod
    def between(cls, start: date, end: date) -> "Length":
        if isinstance(start, datetime) and isinstance(end, datetime):
            return cls(exact=end.astimezone(UTC) - start.astimezone(UTC))
        if isinstance(start, datetime) or isinstance(end, datetime):
            raise ValueError("one of DTSTART and DTEND is a day, and the other a time")
        return cls(nominal=end - start)

    def after(self, start: date) -> date:
        """An event on a day lasts one day at least."""
        if isinstance(start, datetime):
            return (start + self.nominal if self.nominal else start).astimezone(UTC) + self.exact
        return start + max(self.nominal + self.exact, timedelta(1))


class Guest(NamedTuple):
    address: str  # in lower case; empty where there is none
    name: str
    kind: str = ""  # INDIVIDUAL, ROOM, RESOURCE or GROUP
    comes: bool = True
    entity: EntityRecord | None = None  # in a calendar that graphturn wrote

    @property
    def key(self) -> str:
        return f"{self.entity.scheme}:{self.entity.id}" if self.entity else self.address or self.name


@dataclass(frozen=True, slots=True)
class Entry:
    """A VEVENT: a single event, a series, or one changed occurrence of a series. A date stands for a whole day."""

    file: str
    line: int
    uid: str
    start: date
    length: Length
    summary: str
    location: str
    room: EntityRecord | None
    group: EntityRecord | None
    organizer: Guest | None
    guests: tuple[Guest, ...]
    sequence: int
    modified: int  # in seconds since the epoch, or 0
    private: bool
    cancelled: bool
    free: bool
    replaces: date | None  # the occurrence that this one changes
    onward: bool  # whether it changes the later ones too
    rules: tuple[str, ...]
    added: Mapping[date, Length | None]  # further occurrences, some with a length of their own
    excepted: frozenset[date]
    days: tuple[date, ...] = ()  # the first and the last of a series that graphturn wrote

    @property
    def end(self) -> date:
        return self.length.after(self.start)

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.file, f"line {self.line}", reason)


@dataclass
class CalendarFile:
    names: list[Guest] = field(default_factory=list)  # whose it may be, best guess first
    entries: list[Entry] = field(default_factory=list)
    problems: list[Skipped | Notice] = field(default_factory=list)


def recognises(path: Path, start: str) -> bool:
    return plain_name(path).suffix in suffixes.CALENDAR or bool(_BEGINNING.match(start))


def read_entries(path: Path, zone: tzinfo) -> CalendarFile:
    """A time without a zone is in `zone`."""
    calendar, definitions, events, cancels = CalendarFile(), {}, [], False
    for kind, number, lines in components(path):
        if kind == "VEVENT":
            events.append((number, lines, cancels))
        elif kind == "VTIMEZONE":
            for name in (parsed(line).value for line in lines if line.upper().startswith("TZID:")):
                definitions[name.strip('"')] = "\r\n".join(["BEGIN:VTIMEZONE", *lines, "END:VTIMEZONE"])
        elif kind == "METHOD":
            cancels = lines[0].upper().endswith(":CANCEL")
        elif kind in _NAMING and (named := _guest(parsed(lines[0]))):
            calendar.names.append(named)
    calendar.names += filter(None, [_guest(Property(path.name[: len(plain_name(path).stem)], {}))])
    unknown: set[str] = set()
    for number, lines, cancelled in events:
        try:
            calendar.entries.append(_Event(lines, definitions, zone, unknown).entry(path.name, number, cancelled))
        except (ValueError, OverflowError) as error:
            calendar.problems.append(Skipped(path.name, f"line {number}", str(error)))
    calendar.problems += [
        Notice(f"{path.name} does not define the time zone {name!r}; its times were read in {zone}.")
        for name in sorted(unknown)
    ]
    return calendar


def _guest(held: Property) -> Guest | None:
    value = re.sub("^mailto:", "", unquote(held.value), flags=re.IGNORECASE).strip("<> ")
    address = next((one for one in (held.parameters.get("EMAIL", ""), value) if EMAIL.fullmatch(one[:400])), "")
    name = " ".join(held.parameters.get("CN", "").strip("'\"").split())
    name = name or ("" if address or ":" in value else value)
    kind = held.word("CUTYPE") or ("GROUP" if address.endswith(".calendar.google.com") else "")
    comes = held.word("PARTSTAT") not in ("DECLINED", "DELEGATED") and held.word("ROLE") != "NON-PARTICIPANT"
    entity = referred(held.parameters.get(ENTITY, ""), name)
    return Guest(address.casefold(), name, kind, comes, entity) if address or name else None


class _Event:
    def __init__(self, lines: list[str], definitions: Mapping[str, str], zone: tzinfo, unknown: set[str]) -> None:
        self._definitions, self._zone, self._unknown = definitions, zone, unknown
        self._lines: dict[str, list[str]] = defaultdict(list)
        for line in lines:
            if name := NAME.match(line):
                self._lines[name[0].upper()].append(line)

    def entry(self, file: str, line: int, cancelled: bool) -> Entry:
        cancelled = cancelled or self._text("STATUS").upper() in ("CANCELLED", "CANCELED")
        replaces = next(iter(self._times("RECURRENCE-ID")), None)
        start = next(iter(self._times("DTSTART")), (replaces or UNDATED) if cancelled else None)
        if start is None:
            raise ValueError("the event has no DTSTART")
        location, summary, sequence = self._text("LOCATION"), self._text("SUMMARY"), self._text("SEQUENCE")
        room, group = (
            next((referred(one.parameters.get(ENTITY, ""), one.value) for one in self._all(name)), None)
            for name in ("LOCATION", GROUP)
        )
        return Entry(
            file,
            line,
            uid=self._text("UID") or hidden_id(summary, str(start)),
            start=start,
            length=self._length(start),
            summary=summary,
            location=location,
            room=room,
            group=group,
            organizer=next(map(_guest, self._all("ORGANIZER")), None),
            guests=tuple(filter(None, map(_guest, self._all("ATTENDEE")))),
            sequence=int(sequence) if sequence.isdecimal() else 0,
            modified=self._modified(),
            private=self._text("CLASS").upper() not in ("", "PUBLIC"),  # RFC 5545: an unknown class is private
            cancelled=cancelled,
            free=any(self._text(name).upper() == value for name, value in _FREE.items()),
            replaces=replaces,
            onward=any(one.word("RANGE") == "THISANDFUTURE" for one in self._all("RECURRENCE-ID")),
            rules=tuple(one.value.upper().strip(";") for one in self._all("RRULE") if one.value),
            added=dict(self._period(one, text) for one in self._all("RDATE") for text in one.value.split(",") if text),
            excepted=frozenset(self._times("EXDATE")),
            days=tuple(date.fromisoformat(day) for day in self._text(DAYS).split("/") if day),
        )

    def _all(self, name: str) -> list[Property]:
        return [parsed(line) for line in self._lines.get(name, ())]

    def _text(self, name: str) -> str:
        return next((" ".join(one.value.split()) for one in self._all(name)), "")

    def _modified(self) -> int:
        for name in ("LAST-MODIFIED", "DTSTAMP"):
            with suppress(ValueError):
                return int(datetime.fromisoformat(self._text(name).upper()).replace(tzinfo=UTC).timestamp())
        return 0

    def _length(self, start: date) -> Length:
        end = next(iter(self._times("DTEND")), None)
        length = Length.between(start, end) if end else _duration(self._text("DURATION") or "P0D")
        if min(length) < timedelta():
            raise ValueError("the event ends before it starts")
        length.after(start)  # which may overflow
        return length

    def _times(self, name: str) -> list[date]:
        return [self._time(one, text) for one in self._all(name) for text in one.value.split(",") if text]

    def _period(self, held: Property, text: str) -> tuple[date, Length | None]:
        first, _, last = text.partition("/")
        start = self._time(held, first)
        if not last:
            return start, None
        return start, _duration(last) if "P" in last else Length.between(start, self._time(held, last))

    def _time(self, held: Property, text: str) -> date:
        text = text.strip().upper()
        try:
            if "T" not in text and " " not in text:
                return date.fromisoformat(text.removesuffix("Z"))
            moment = datetime.fromisoformat(text)
        except ValueError:
            raise ValueError(f"{text!r:.60} is not a day or a time like 20270304T143000") from None
        if not 1 < moment.year < 9999:
            raise ValueError(f"{text} is too far from now")
        if moment.tzinfo:
            return moment
        name = held.parameters.get("TZID")
        zone = zone_of(name, self._definitions.get(name)) if name else self._zone
        if name and zone is None:
            self._unknown.add(name)
        return moment.replace(tzinfo=zone or self._zone)


def _duration(text: str) -> Length:
    from icalendar import vDuration

    whole, nominal = (vDuration.from_ical(part) for part in (text.upper(), text.upper().partition("T")[0] + "T0S"))
    return Length(nominal, whole - nominal)
