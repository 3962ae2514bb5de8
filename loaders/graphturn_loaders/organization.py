"""An organization in GraphWOZ's JSON form: people, groups, rooms and events."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from graphturn_loaders.dates import order_shown, read_clock, read_date, serial_date
from graphturn_loaders.directory import literal
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.json_rows import is_lines, read_json
from graphturn_loaders.options import Options
from graphturn_loaders.records import Detected, EntityRecord, EventRecord, FactRecord, Notice, Record, Skipped
from graphturn_loaders.sheets import BLANKS, spelling_key, tidy

_SECTIONS = ("people", "events", "rooms", "groups")
_TOKEN = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|[\[\]{}]')
# The roles of the headings that can give a field, the best first. A group's "members" do not name it.
_NAMES = {
    "people": ("name", "person"),
    "events": ("name", "title"),
    "rooms": ("name", "room", "title"),
    "groups": ("name", "group", "team", "title"),
}
_FIELDS = {"group": ("group", "team"), "phone": ("phone", "extension"), "office": ("office", "room")}

Row = Mapping[str, Any]


class _BadRowError(Exception):
    pass


def recognises(path: Path, start: str) -> bool:
    """An object that has a section itself, under "data", or under a dialogue's "data"."""
    if not start.lstrip().startswith("{") or is_lines(path, start):
        return False
    within: list[str] = []
    key = ""
    for token in _TOKEN.finditer(start):
        if token[2]:
            key = letters(token[1])
        elif token[0] in "]}":
            del within[-1:]
        elif token[0] in "[{":
            if key in _SECTIONS and "[" not in within and (len(within) == 1 or within[-1] == "data"):
                return True
            within.append(key if token[0] == "{" else "[")
    return False


def read_organization(path: Path, options: Options) -> Iterator[Record]:
    yield Detected(f"{path.name}: an organization")
    yield from organization_records(read_json(path), path.name, options.dates)


def organization_records(data: Any, name: str = "organization", dates: str | None = None) -> Iterator[Record]:
    """`data` is an organization, or a GraphWOZ dialogue that holds one under "data"."""
    data = {letters(key): value for key, value in data.items()} if isinstance(data, dict) else data
    if isinstance(data, dict) and isinstance(data.get("data"), dict):
        data = data["data"]
    if not isinstance(data, dict) or not any(section in data for section in _SECTIONS):
        several = isinstance(data, dict) and any(isinstance(one, dict) and "data" in one for one in data.values())
        raise GraphturnError(
            f'{name} holds {len(data)} dialogues, each with an organization. Save the "data" of one, and load that.'
            if several
            else f"{name} is not an organization. It needs an object with any of: {', '.join(_SECTIONS)}."
        )
    return _Organization({letters(key): rows for key, rows in data.items()}, name, dates).records()


def _row(held: Row, section: str) -> Row:
    """With plain keys: "Start time" is "starttime", and "Department" is "group"."""
    given = {str(key): value for key, value in held.items() if value not in (None, "")}
    by_role = {role: value for key, value in reversed(given.items()) if (role := role_of(key))}
    row = dict(by_role)
    for field, roles in {**_FIELDS, "name": _NAMES[section]}.items():
        row[field] = next((by_role[role] for role in roles if role in by_role), None)
    parts = [by_role[role] for role in ("first", "last") if role in by_role]
    if row["name"] is None and "last" in by_role and all(isinstance(part, str) for part in parts):
        row["name"] = " ".join(parts)
    return row | {letters(key): value for key, value in given.items()}


def _keyed_row(key: str, held: Any, section: str) -> Row:
    """In `{"Legal": {...}}` the key is the name, unless the row gives one. In `{"Legal": [...]}` the list is who."""
    row = _row(held, section) if isinstance(held, dict) else {"members": held if isinstance(held, list) else None}
    return row if isinstance(row.get("name"), str) else {**row, "name": key}


def _as_text(value: Any, field: str) -> str:
    if isinstance(value, dict | list):
        raise _BadRowError(f'"{field}" must be text')
    is_missing = value is None or value is False or value != value  # JSON from pandas holds NaN
    return "" if is_missing else " ".join(tidy(str(value)).strip(BLANKS).split())


def _text(row: Row, field: str, *, needed: bool = False) -> str:
    text = _as_text(row.get(letters(field)), field)
    if needed and not text:
        raise _BadRowError(f'"{field}" is missing')
    return text


def _texts(row: Row, field: str, section: str | None = None) -> list[str]:
    """Of a field that may have several values. Where they are rows of `section`, an object stands for its name."""
    held = row.get(field)
    items = held if isinstance(held, list) else [held]
    texts = (_name_in(item, field, section) if section else _as_text(item, field) for item in items)
    return list(filter(None, texts))


def _name_in(item: Any, field: str, section: str) -> str:
    if isinstance(item, dict) and not (item := _row(item, section)["name"]):
        raise _BadRowError(f'"{field}" holds an object without a name')
    return _as_text(item, field)


def _list_of_people(row: Row, field: str) -> list[Any]:
    if not isinstance(listed := row.get(field) or [], list):
        raise _BadRowError(f'"{field}" must be a list of names')
    return listed


class _Organization:
    def __init__(self, data: Mapping[str, Any], name: str, dates: str | None) -> None:
        self._data, self._name = data, name
        days = (str(row.get("date")) for row in self._rows("events"))
        self._order = dates or order_shown(days)
        self._by_name: dict[tuple[str, str], list[EntityRecord]] = defaultdict(list)
        self._calendars: dict[EntityRecord, set[str]] = defaultdict(set)
        self._floors: dict[EntityRecord, str] = {}  # of rooms and offices; "" where none is given
        self._groups: list[tuple[EntityRecord, Row]] = []

    def records(self) -> Iterator[Record]:
        readers = {"rooms": self._room, "groups": self._group, "people": self._person, "events": self._event}
        for section, read in readers.items():
            for number, row in enumerate(self._rows(section), 1):
                yield from self._whole(read(row), f"{section} item {number}")
        yield from self._floor_facts()
        for group, row in self._groups:
            yield from self._whole(self._members(group, row), f"group {group.name}")
        if unread := [
            key for key, rows in self._data.items() if key not in readers and isinstance(rows, list) and rows
        ]:
            yield Notice(
                f'{self._name}: "{unread[0]}" is no part of an organization, and was left out. '
                'To load every list as rows, give format="table" (--format).'
            )

    def _whole(self, records: Iterator[Record], place: str) -> list[Record]:
        """All of a row's records, or why it has none."""
        try:
            return list(records)
        except _BadRowError as error:
            return [Skipped(self._name, place, str(error))]

    def _rows(self, section: str) -> list[Row]:
        """What is neither a name nor an object is a row whose name is no text."""
        rows = self._data.get(section) or []
        if isinstance(rows, dict):
            return [_keyed_row(key, row, section) for key, row in rows.items()]
        if not isinstance(rows, list):
            raise GraphturnError(f'"{section}" in {self._name} must be a list or an object. Mend the file.')
        return [_row(row, section) if isinstance(row, dict) else {"name": row} for row in rows]

    def _named(self, kind: str, name: str) -> list[EntityRecord]:
        """An event in "AURORA" is in the room Aurora, and must not make a second one."""
        return self._by_name[kind, spelling_key(name)]

    def _declare(self, row: Row, kind: str) -> EntityRecord:
        name = _text(row, "name", needed=True)
        aliases = tuple(_texts(row, "aliases"))
        entity = EntityRecord(_text(row, "id") or name, name, kind, scheme=kind, aliases=aliases)
        if entity not in self._named(kind, name):
            self._named(kind, name).append(entity)
        return entity

    def _find(self, name: str, *kinds: str) -> EntityRecord:
        """The entity of that name; one of the last kind is made if the file lists none."""
        for kind in kinds:
            if self._named(kind, name):
                return self._named(kind, name)[0]
        return self._declare({"name": name}, kinds[-1])

    def _room(self, row: Row) -> Iterator[Record]:
        room = self._declare(row, "room")
        yield room
        if floor := _text(row, "floor"):
            self._floors[room] = floor

    def _floor_facts(self) -> Iterator[Record]:
        """In GraphWOZ the first of an office's three digits is its floor."""
        for room, given in self._floors.items():
            if floor := given or (room.name[0] if re.fullmatch(r"[0-9]{3}", room.name) else ""):
                yield FactRecord(room, "floor", literal(floor, "floor"))

    def _group(self, row: Row) -> Iterator[Record]:
        yield (group := self._declare(row, "group"))
        self._groups.append((group, row))

    def _person(self, row: Row) -> Iterator[Record]:
        person = self._declare(row, "person")
        yield person
        if isinstance(calendar := row.get("calendar"), list):
            self._calendars[person] = {str(event.get("id")) for event in calendar if isinstance(event, dict)}
        for field in ("email", "phone"):
            yield from (FactRecord(person, field, literal(value, field)) for value in _texts(row, field))
        yield from (FactRecord(person, "group", self._find(name, "group")) for name in _texts(row, "group", "groups"))
        for number in _texts(row, "office", "rooms"):
            office = self._find(number, "room", "office")
            yield FactRecord(person, "office", office)
            self._floors[office] = self._floors.get(office) or _text(row, "floor")

    def _members(self, group: EntityRecord, row: Row) -> Iterator[Record]:
        """An id tells namesakes apart."""
        for member in _list_of_people(row, "members"):
            name = _name_in(member, "members", "people")
            identity = _text(_row(member, "people"), "id") if isinstance(member, dict) else ""
            namesakes = self._named("person", name)
            meant = [person for person in namesakes if person.id == identity] or namesakes
            if len(meant) > 1:
                yield Notice(f"{self._name}: {group.name} lists {name}, and {len(meant)} people have that name.")
            elif name:
                if not meant:
                    yield Notice(f"{self._name}: {group.name} lists {name}, who is not among the people.")
                yield FactRecord(meant[0] if meant else self._find(name, "person"), "group", group)

    def _moment(self, row: Row, field: str, name: str) -> datetime:
        written, clock = _text(row, "date", needed=True), _text(row, field, needed=True)
        day = read_date(written, self._order, f"{self._name}, event {name}") or serial_date(written)
        if day and clock == "24:00":
            return datetime.combine(day + timedelta(1), time())
        if not day or (hour := read_clock(clock)) is None:
            raise _BadRowError(f"{written} {clock} is not a date and a time like 2027-03-04 14:30")
        return datetime.combine(day, hour)

    def _event(self, row: Row) -> Iterator[Record]:
        name = _text(row, "name", needed=True)
        start, end = (self._moment(row, field, name) for field in ("start_time", "end_time"))
        identity = _text(row, "id") or f"{name} {start.isoformat()}"
        organizer = _name_in(row.get("organizer") or row.get("organiser"), "organizer", "people")
        listed = [_name_in(attendee, "attendees", "people") for attendee in _list_of_people(row, "attendees")]
        people = {}
        for who in dict.fromkeys(filter(None, [organizer, *listed])):
            namesakes = self._named("person", who)
            invited = [person for person in namesakes if identity in self._calendars[person]] or namesakes
            if len(invited) > 1:
                yield Notice(
                    f"{self._name}: {name} names {who}, and {len(invited)} people have that name; the first is used."
                )
            elif not invited:
                yield Notice(f"{self._name}: {name} names {who}, who is not among the people.")
            people[who] = invited[0] if invited else self._find(who, "person")
        place = _name_in(row.get("location") or row.get("room"), "location", "rooms")
        group = _name_in(row.get("group"), "group", "groups")
        yield EventRecord(
            identity,
            name,
            start,
            end,
            room=self._find(place, "room", "office", "place") if place else None,
            organizer=people.get(organizer),
            attendees=tuple(people.values()),
            group=self._find(group, "group") if group else None,
        )
