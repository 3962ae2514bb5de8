"""Keeps apart what two files have only numbered alike, as two staff lists that each count from 1."""

import re
from dataclasses import replace
from typing import TypeVar

from graphturn.knowledge.known import Known
from graphturn.loaders.directory import room_key
from graphturn.loaders.records import EntityRecord, EventRecord, FactRecord, Notice
from graphturn.text import fold

T = TypeVar("T")

_COUNTER = re.compile(r"[^\W\d]{0,2}-?\d{1,4}")
_NUMBERED = ("person", "room", "group")


class Separation:
    def __init__(self, known: Known, source: str) -> None:
        self._known, self._source = known, source
        self._holders: dict[tuple[str, str], str] = {}  # the name that has a scheme and an id
        self._ids: dict[tuple[str, str, str], str] = {}
        self.notices: list[Notice] = []

    def apart(self, record: T) -> T:
        """The record, with another id for each thing in it whose own id something else has."""
        match record:
            case EntityRecord() if record.scheme in _NUMBERED and _is_counted(record):
                return replace(record, id=self._id(record))
            case FactRecord():
                return replace(record, subject=self.apart(record.subject), object=self.apart(record.object))
            case EventRecord():
                ends = {name: self.apart(getattr(record, name)) for name in ("room", "organizer", "group")}
                attendees = tuple(map(self.apart, record.attendees))
                return replace(record, id=self._event_id(record), attendees=attendees, **ends)
        return record

    def _id(self, entity: EntityRecord) -> str:
        key = entity.scheme, entity.id
        if (*key, entity.name) not in self._ids:
            holder = self._holders.setdefault(key, self._stored_holder(entity) or entity.name)
            is_same = _are_alike(entity.scheme, holder, entity.name)
            self._ids[*key, entity.name] = entity.id if is_same else self._separate(entity, holder)
        return self._ids[*key, entity.name]

    def _event_id(self, event: EventRecord) -> str:
        """An event may be renamed or moved. One that is both is another."""
        own = EntityRecord(event.id, event.name, "event", "event")
        holder = self._stored_holder(own) if _is_counted(own) else None
        if not holder or holder == event.name or self._known.starts_at(replace(own, name=holder), event.start):
            return event.id
        return self._separate(own, holder)

    def _stored_holder(self, entity: EntityRecord) -> str | None:
        """A source may do as it likes with its own ids."""
        stored = self._known.record(entity)
        if stored and stored.name != entity.name and self._source not in self._known.sources(stored):
            return stored.name
        return None

    def _separate(self, entity: EntityRecord, holder: str) -> str:
        self.notices.append(Notice(f"{entity.name} has the id {entity.id}, and so has {holder}. They are kept apart."))
        return f"{entity.id} {entity.name}"


def _is_counted(entity: EntityRecord) -> bool:
    return entity.id != entity.name and bool(_COUNTER.fullmatch(entity.id))


def _are_alike(scheme: str, one: str, other: str) -> bool:
    """A person may have changed a part of their name."""
    return not set(fold(one)).isdisjoint(fold(other)) if scheme == "person" else room_key(one) == room_key(other)
