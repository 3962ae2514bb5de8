"""An organization in GraphWOZ's JSON form: people, groups, rooms and events."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from graphturn.loaders.errors import GraphturnError
from graphturn.loaders.files import open_text, plain_name
from graphturn.loaders.options import Options
from graphturn.loaders.records import EntityRecord, EventRecord, FactRecord, Notice, Record, Skipped

_SECTIONS = ("people", "events", "rooms", "groups")


class _BadRowError(Exception):
    pass


def recognises(path: Path, start: str) -> bool:
    return plain_name(path).suffix == ".json" or "".join(start[:200].split()).startswith('{"')


def read_organization(path: Path, options: Options) -> Iterator[Record]:
    with open_text(path) as file:
        try:
            data = json.load(file)
        except json.JSONDecodeError as error:
            raise GraphturnError(
                f"{path}, line {error.lineno}, column {error.colno} is not valid JSON: {error.msg}. Mend the file."
            ) from error
        except RecursionError as error:
            raise GraphturnError(f"{path} nests too deeply to be an organization. Check the file.") from error
    return organization_records(data, path.name)


def organization_records(data: Any, name: str = "organization") -> Iterator[Record]:
    """`data` is an organization, or a GraphWOZ dialogue that holds one under "data"."""
    if isinstance(data, dict) and isinstance(data.get("data"), dict):
        data = data["data"]
    if not isinstance(data, dict) or not any(section in data for section in _SECTIONS):
        several = isinstance(data, dict) and any(isinstance(one, dict) and "data" in one for one in data.values())
        raise GraphturnError(
            f'{name} holds {len(data)} dialogues, each with an organization. Save the "data" of one, and load that.'
            if several
            else f"{name} is not an organization. It needs an object with any of: {', '.join(_SECTIONS)}."
        )
    return _Organization(data, name).records()


def _text(row: Mapping[str, Any], field: str, *, needed: bool = False) -> str:
    value = row.get(field)
    if isinstance(value, dict | list):
        raise _BadRowError(f'"{field}" must be text')
    text = "" if value is None or value != value else str(value).strip()  # JSON from pandas holds NaN
    if needed and not text:
        raise _BadRowError(f'"{field}" is missing')
    return text


def _literal(text: str, kind: str, datatype: str = "text") -> EntityRecord:
    return EntityRecord(text, text, kind, scheme=kind, datatype=datatype)


class _Organization:
    def __init__(self, data: Mapping[str, Any], name: str) -> None:
        self._data, self._name = data, name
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

    def _rows(self, section: str) -> list[Any]:
        rows = self._data.get(section) or []
        if isinstance(rows, dict):
            return [{"name": name, **(row if isinstance(row, dict) else {})} for name, row in rows.items()]
        if not isinstance(rows, list):
            raise GraphturnError(f'"{section}" in {self._name} must be a list or an object. Mend the file.')
        return [{"name": row} if isinstance(row, str) else row for row in rows]

    def _named(self, kind: str, name: str) -> list[EntityRecord]:
        """An event in "AURORA" is in the room Aurora, and must not make a second one."""
        return self._by_name[kind, " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")]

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
            yield FactRecord(room, "floor", _literal(floor, "floor", "integer" if floor.isdecimal() else "text"))

    def _group(self, row: Mapping[str, Any]) -> Iterator[Record]:
        yield self._declare(row, "group")

    def _person(self, row: Mapping[str, Any]) -> Iterator[Record]:
        person = self._declare(row, "person")
        yield person
        if isinstance(calendar := row.get("calendar"), list):
            self._calendars[person] = {str(event.get("id")) for event in calendar if isinstance(event, dict)}
        for field in ("email", "phone"):
            if value := _text(row, field):
                yield FactRecord(person, field, _literal(value, field))
        if group := _text(row, "group"):
            yield FactRecord(person, "group", self._find(group, "group"))
        if number := _text(row, "office"):
            office = self._find(number, "room", "office")
            yield FactRecord(person, "office", office)
            # In GraphWOZ the first of an office's three digits is its floor.
            if re.fullmatch(r"[0-9]{3}", number):
                yield FactRecord(office, "floor", _literal(number[0], "floor", "integer"))

    def _listed_members(self) -> Iterator[Record]:
        for row in self._rows("groups"):
            if isinstance(row, dict) and isinstance(row.get("members"), list) and row.get("name"):
                for member in row["members"]:
                    namesakes = self._named("person", str(member.get("name") if isinstance(member, dict) else member))
                    if len(namesakes) == 1:
                        yield FactRecord(namesakes[0], "group", self._find(str(row["name"]).strip(), "group"))

    def _event(self, row: Mapping[str, Any]) -> Iterator[Record]:
        name, day = _text(row, "name", needed=True), _text(row, "date", needed=True)
        clock = _text(row, "start_time", needed=True), _text(row, "end_time", needed=True)
        try:
            start, end = (
                datetime.combine(date.fromisoformat(day), time.fromisoformat(_two_digits(one))) for one in clock
            )
        except ValueError:
            raise _BadRowError(f"{day} {clock[0]}-{clock[1]} is not a date and times like 2027-03-04 14:30") from None
        identity = _text(row, "id") or f"{name} {start.isoformat()}"
        organizer, listed = _text(row, "organizer"), row.get("attendees") or []
        if not isinstance(listed, list):
            raise _BadRowError('"attendees" must be a list of names')
        people = {}
        for who in dict.fromkeys(filter(None, [organizer, *(str(one).strip() for one in listed)])):
            namesakes = self._named("person", who)
            invited = [person for person in namesakes if identity in self._calendars[person]] or namesakes
            if len(invited) > 1:
                yield Notice(
                    f"{self._name}: {name} names {who}, and {len(invited)} people have that name; the first is used."
                )
            elif not invited:
                yield Notice(f"{self._name}: {name} names {who}, who is not among the people.")
            people[who] = invited[0] if invited else self._find(who, "person")
        place, group = _text(row, "location"), _text(row, "group")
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


def _two_digits(clock: str) -> str:
    return f"0{clock}" if clock[1:2] == ":" else clock
