"""An organization in GraphWOZ's JSON form: people, groups, rooms and events."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from graphturn.loaders.dates import order_shown, read_clock, read_date, serial_date
from graphturn.loaders.directory import literal
from graphturn.loaders.errors import GraphturnError
from graphturn.loaders.headings import letters, role_of
from graphturn.loaders.json_rows import is_lines, read_json
from graphturn.loaders.options import Options
from graphturn.loaders.records import Detected, EntityRecord, EventRecord, FactRecord, Notice, Record, Skipped
from graphturn.loaders.sheets import BLANKS, spelling_key, tidy

_SECTIONS = ("people", "events", "rooms", "groups")
_TOKEN = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|[\[\]{}]')
_FIELDS = {"person": "name", "title": "name", "team": "group", "extension": "phone"}  # by their role in a table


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


def _plain_keys(row: Any) -> Any:
    """ "Start time" is "starttime", and "Department" is "group"."""
    if not isinstance(row, dict):
        return row
    by_role = {_FIELDS.get(role, role): value for key, value in row.items() if (role := role_of(str(key)))}
    if "name" not in by_role and "last" in by_role:
        by_role["name"] = f"{by_role.get('first') or ''} {by_role['last'] or ''}"
    return by_role | {letters(str(key)): value for key, value in row.items()}


def _text(row: Mapping[str, Any], field: str, *, needed: bool = False) -> str:
    value = row.get(letters(field))
    if isinstance(value, dict | list):
        raise _BadRowError(f'"{field}" must be text')
    text = "" if value is None or value != value else str(value)  # JSON from pandas holds NaN
    text = " ".join(tidy(text).strip(BLANKS).split())
    if needed and not text:
        raise _BadRowError(f'"{field}" is missing')
    return text


def _name_in(item: Any) -> str:
    name = _plain_keys(item).get("name") if isinstance(item, dict) else item
    return " ".join(tidy(str(name or "")).split())


class _Organization:
    def __init__(self, data: Mapping[str, Any], name: str, dates: str | None) -> None:
        self._data, self._name = data, name
        days = (str(row.get("date")) for row in self._rows("events") if isinstance(row, dict))
        self._order = dates or order_shown(days)
        self._by_name: dict[tuple[str, str], list[EntityRecord]] = defaultdict(list)
        self._calendars: dict[EntityRecord, set[str]] = defaultdict(set)

    def records(self) -> Iterator[Record]:
        readers = {"rooms": self._room, "groups": self._group, "people": self._person, "events": self._event}
        for section, read in readers.items():
            for number, row in enumerate(self._rows(section), 1):
                try:
                    if not isinstance(row, dict):
                        raise _BadRowError("it is not an object")
                    yield from list(read(row))
                except _BadRowError as error:
                    yield Skipped(self._name, f"{section} item {number}", str(error))
        yield from self._listed_members()
        if unread := [
            key for key, rows in self._data.items() if key not in readers and isinstance(rows, list) and rows
        ]:
            yield Notice(
                f'{self._name}: "{unread[0]}" is no part of an organization, and was left out. '
                'To load every list as rows, give format="table" (--format).'
            )

    def _rows(self, section: str) -> list[Any]:
        rows = self._data.get(section) or []
        if isinstance(rows, dict):
            return [{"name": name, **_plain_keys(row if isinstance(row, dict) else {})} for name, row in rows.items()]
        if not isinstance(rows, list):
            raise GraphturnError(f'"{section}" in {self._name} must be a list or an object. Mend the file.')
        return [{"name": row} if isinstance(row, str) else _plain_keys(row) for row in rows]

    def _named(self, kind: str, name: str) -> list[EntityRecord]:
        """An event in "AURORA" is in the room Aurora, and must not make a second one."""
        return self._by_name[kind, spelling_key(name)]

    def _declare(self, row: Mapping[str, Any], kind: str) -> EntityRecord:
        name = _text(row, "name", needed=True)
        aliases = row.get("aliases") or []
        aliases = tuple(map(str, aliases if isinstance(aliases, list) else [aliases]))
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

    def _room(self, row: Mapping[str, Any]) -> Iterator[Record]:
        room = self._declare(row, "room")
        yield room
        if floor := _text(row, "floor"):
            yield FactRecord(room, "floor", literal(floor, "floor"))

    def _group(self, row: Mapping[str, Any]) -> Iterator[Record]:
        yield self._declare(row, "group")

    def _person(self, row: Mapping[str, Any]) -> Iterator[Record]:
        person = self._declare(row, "person")
        yield person
        if isinstance(calendar := row.get("calendar"), list):
            self._calendars[person] = {str(event.get("id")) for event in calendar if isinstance(event, dict)}
        for field in ("email", "phone"):
            if value := _text(row, field):
                yield FactRecord(person, field, literal(value, field))
        if group := _text(row, "group"):
            yield FactRecord(person, "group", self._find(group, "group"))
        if number := _text(row, "office") or _text(row, "room"):
            office = self._find(number, "room", "office")
            yield FactRecord(person, "office", office)
            # In GraphWOZ the first of an office's three digits is its floor.
            if re.fullmatch(r"[0-9]{3}", number):
                yield FactRecord(office, "floor", literal(number[0], "floor"))

    def _listed_members(self) -> Iterator[Record]:
        for row in self._rows("groups"):
            if isinstance(row, dict) and isinstance(row.get("members"), list) and row.get("name"):
                for member in row["members"]:
                    namesakes = self._named("person", _name_in(member))
                    if len(namesakes) == 1:
                        yield FactRecord(namesakes[0], "group", self._find(str(row["name"]).strip(), "group"))

    def _moment(self, row: Mapping[str, Any], field: str, name: str) -> datetime:
        written, clock = _text(row, "date", needed=True), _text(row, field, needed=True)
        day = read_date(written, self._order, f"{self._name}, event {name}") or serial_date(written)
        if day and clock == "24:00":
            return datetime.combine(day + timedelta(1), time())
        if not day or (hour := read_clock(clock)) is None:
            raise _BadRowError(f"{written} {clock} is not a date and a time like 2027-03-04 14:30")
        return datetime.combine(day, hour)

    def _event(self, row: Mapping[str, Any]) -> Iterator[Record]:
        name = _text(row, "name", needed=True)
        start, end = (self._moment(row, field, name) for field in ("start_time", "end_time"))
        identity = _text(row, "id") or f"{name} {start.isoformat()}"
        organizer, listed = _text(row, "organizer") or _text(row, "organiser"), row.get("attendees") or []
        if not isinstance(listed, list):
            raise _BadRowError('"attendees" must be a list of names')
        people = {}
        for who in dict.fromkeys(filter(None, [organizer, *map(_name_in, listed)])):
            namesakes = self._named("person", who)
            invited = [person for person in namesakes if identity in self._calendars[person]] or namesakes
            if len(invited) > 1:
                yield Notice(
                    f"{self._name}: {name} names {who}, and {len(invited)} people have that name; the first is used."
                )
            elif not invited:
                yield Notice(f"{self._name}: {name} names {who}, who is not among the people.")
            people[who] = invited[0] if invited else self._find(who, "person")
        place, group = _text(row, "location") or _text(row, "room"), _text(row, "group")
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
