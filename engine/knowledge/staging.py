"""Reads and checks all of a load's records before the first write, so that a bad file changes nothing."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from graphturn.errors import GraphturnError
from graphturn.loaders.records import (
    ABSENT,
    PLAIN_NAMES,
    Detected,
    EntityRecord,
    EventRecord,
    FactBatch,
    FactRecord,
    Notice,
    Position,
    Record,
    Skipped,
)
from graphturn.names.schema import RelationInfo, Step, value_kind
from graphturn.results import DATATYPES, Entity, Event
from graphturn.store.knowledge import event_facts, in_order

_SAMPLE = 20
_SURROGATE = re.compile("[\ud800-\udfff]")


def check_text(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip() or (not value.isascii() and _SURROGATE.search(value)):
        raise GraphturnError(f"{what} is {value!r:.80}. It must be Unicode text that is not empty.")
    return value


def checked(record: EntityRecord) -> EntityRecord:
    for value in (record.id, record.name, *record.aliases):
        check_text(value, "An entity's id, name or alias")
    if not record.scheme.isidentifier():
        raise GraphturnError(f"The scheme of {record.name} is {record.scheme!r}. Use letters, digits and underscores.")
    if record.datatype:
        try:
            DATATYPES[record.datatype](record.name)
        except (KeyError, ValueError):
            raise GraphturnError(
                f"{record.name!r:.80} is not of datatype {record.datatype!r}. Use one of: {', '.join(DATATYPES)}."
            ) from None
    return record


class Staged:
    """Facts are kept as three numbers each, since a load may hold millions."""

    def __init__(self, records: Iterable[Record], source: str, zone: tzinfo) -> None:
        self._source, self._zone = source, zone
        self.entities: list[EntityRecord] = []
        self.events: dict[str, Event] = {}
        self.relations: dict[str, int] = {}
        self.skipped: list[Skipped] = []
        self.warnings: list[str] = []
        self.detected: list[str] = []
        self._rows: dict[tuple[str, str] | str, int] = {}
        self._numbers = array("i")
        for record in records:
            self._add(record)
        facts = np.frombuffer(self._numbers, np.int32).reshape(-1, 3)
        facts = facts[np.lexsort(facts.T[::-1])]
        self.facts = facts[np.diff(facts, axis=0, prepend=-1).any(axis=1)]
        self.warnings += self._room_clashes()

    @property
    def fact_count(self) -> int:
        return len(self.facts) + sum(len(event_facts(event)[2:]) for event in self.events.values())

    def schema(self) -> dict[str, RelationInfo]:
        """Each relation as a sample of its facts shows it."""
        steps = [Step(name, forward) for name in self.relations for forward in (True, False)]
        subjects, relations, objects = self.facts.T.astype(np.int64)
        held = np.unique(
            np.concatenate([subjects * len(steps) + 2 * relations, objects * len(steps) + 2 * relations + 1])
        )
        order = np.argsort(relations, kind="stable")
        firsts = relations[order].searchsorted(np.arange(len(self.relations) + 1))

        def companions(entities: NDArray[np.int64]) -> tuple[Step, ...]:
            ranges = zip(
                held.searchsorted(entities * len(steps)), held.searchsorted((entities + 1) * len(steps)), strict=True
            )
            return tuple(sorted({steps[step] for first, last in ranges for step in held[first:last] % len(steps)}))

        schema = {}
        for name, row in self.relations.items():
            rows = order[firsts[row] : firsts[row + 1]]
            sample = rows[:: max(len(rows) // _SAMPLE, 1)]
            kinds = Counter(value_kind(Entity.from_record(self.entities[one])) for one in objects[sample])
            schema[name] = RelationInfo(
                kinds.most_common(1)[0][0], companions(subjects[sample]), companions(objects[sample])
            )
        return schema

    def _add(self, record: Record) -> None:
        match record:
            case FactRecord():
                self._fact(self._entity(record.subject), record.relation, self._entity(record.object))
            case FactBatch():
                for fact in record.records():
                    self._add(fact)
            case EntityRecord():
                self._entity(record)
            case EventRecord():
                self._event(record)
            case Skipped():
                self.skipped.append(record)
            case Notice():
                self.warnings.append(record.text)
            case Detected():
                self.detected.append(record.text)
            case Position():
                pass
            case _:
                raise GraphturnError(
                    f"{record!r:.80} is not a record. Use the types in graphturn.loaders, or Engine.add for tuples."
                )

    def _entity(self, given: EntityRecord | str) -> int:
        if not isinstance(given, EntityRecord):
            row = self._rows.get(given) if isinstance(given, str) else None
            if row is not None:
                return row
            given = EntityRecord.named(check_text(given, "A fact's subject or object"))
        row = self._rows.setdefault(
            given.id if given.scheme == PLAIN_NAMES else (given.scheme, given.id), len(self.entities)
        )
        if row == len(self.entities):
            self.entities.append(checked(given))
        elif self.entities[row].type == ABSENT:
            self.entities[row] = checked(given)
        elif given.type != ABSENT and given != (known := self.entities[row]):
            if given.name != known.name:
                self.warnings.append(
                    f"{known.name} and {given.name} have the same id, {given.id}; both names now mean {known.name}."
                )
            aliases = dict.fromkeys([*known.aliases, given.name, *given.aliases])
            aliases.pop(known.name, None)
            self.entities[row] = checked(replace(known, type=known.type or given.type, aliases=tuple(aliases)))
        return row

    def _fact(self, subject: int, relation: str, target: int) -> None:
        if relation not in self.relations:
            self.relations[check_text(relation, "A relation")] = len(self.relations)
        self._numbers.extend((subject, self.relations[relation], target))

    def _event(self, record: EventRecord) -> None:
        start, end = (self._aware(moment) for moment in (record.start, record.end))
        if end.astimezone(UTC) <= start.astimezone(UTC):
            self.skipped.append(
                Skipped(self._source, f"event {record.id}", f"{record.name} does not end after it starts")
            )
            return
        if record.id in self.events:
            self.skipped.append(
                Skipped(self._source, f"event {record.id}", f"{record.name} repeats an earlier event's id")
            )
            return

        def entity(given: EntityRecord | None) -> Entity | None:
            return Entity.from_record(self.entities[self._entity(given)]) if given else None

        people = in_order(filter(None, map(entity, (record.organizer, *record.attendees))))
        event = Event(record.id, record.name, start, end, entity(record.room), entity(record.organizer), people)
        self.events[event.id] = event
        own = self._entity(event.entity.to_record())
        if record.group:
            self._fact(own, "group", self._entity(record.group))

    def _aware(self, moment: datetime) -> datetime:
        return (
            (moment if moment.tzinfo else moment.replace(tzinfo=self._zone))
            .astimezone(self._zone)
            .replace(microsecond=0)
        )

    def _room_clashes(self) -> Iterator[str]:
        held = sorted(
            ((one.room, one) for one in self.events.values() if one.room), key=lambda pair: (pair[0].key, pair[1].start)
        )
        for room, bookings in groupby(held, lambda pair: pair[0]):
            running: list[Event] = []
            for _, event in bookings:
                running = [other for other in running if other.end > event.start]
                for other in running:
                    yield f"{other.name} and {event.name} are both in {room.name} at {event.start:%Y-%m-%d %H:%M}."
                running.append(event)
