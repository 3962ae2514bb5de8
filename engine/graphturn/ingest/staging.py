"""Reads and checks all of a load's records before the first write, so that a bad file changes nothing."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, tzinfo

import pyarrow as pa
import pyarrow.compute as pc

from graphturn.core.checks import checked
from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity, Event
from graphturn.ingest.numbering import Numbering
from graphturn.ingest.staged_events import StagedEvents
from graphturn.ingest.stored_events import StoredEvents
from graphturn.store.columns import TEXT, FactColumns, as_json, kinds_json, texts
from graphturn.store.database import Row
from graphturn.store.keys import Keys
from graphturn.store.knowledge import event_facts, in_order
from graphturn_loaders.records import (
    Archived,
    Detected,
    Edition,
    EntityRecord,
    EventRecord,
    FactBatch,
    FactRecord,
    Notice,
    Position,
    Record,
    RowFacts,
    Skipped,
    SourcedFact,
)

Progress = Callable[[str, int, int | None], None]  # a step's name, how much of it is done, and of how much


class Staged:
    def __init__(self, stored: StoredEvents, keys: Keys, zone: tzinfo, *, strict: bool, is_archive: bool) -> None:
        self.is_archive = is_archive
        self.source, self._keys, self._zone, self._strict = stored.source, keys, zone, strict
        self._stored = stored
        self._editions: list[Edition] = []
        self._event_records: list[EventRecord] = []
        self.archived: dict[str, list[Row]] = defaultdict(list)  # by kind
        self.skipped: list[Skipped] = []
        self.warnings: list[str] = []
        self.detected: list[str] = []
        self._numbering = Numbering(self.source)

    def read(self, records: Iterable[Record], progress: Progress) -> None:
        position = None
        for count, record in enumerate(records):
            if isinstance(record, Position):
                position = record
                progress("reading", record.done, record.total)
                continue
            if not position and count % 10_000 == 0:
                progress("reading", count, None)
            self._add(record)
        if position:
            progress("reading", position.total, position.total)
        self._stage_events()
        entities, rows = self._numbering.finish()
        labels, qualifiers = list(self._numbering.labels), texts(self._numbering.qualifiers)
        self.facts = FactColumns(self._keys.entities(entities), labels, rows, qualifiers)
        self.entities = self._with_listing(entities)
        self.warnings += [*self._numbering.warnings.values(), *self.calendar.warnings()]
        self._numbering = Numbering(self.source)
        pa.default_memory_pool().release_unused()  # the store needs it next

    @property
    def events(self) -> dict[str, Event]:
        return self.calendar.events

    @property
    def fact_count(self) -> int:
        return len(self.facts) + sum(len(event_facts(event)[2:]) for event in self.events.values())

    def _add(self, record: Record) -> None:
        match record:
            case RowFacts():
                self._numbering.add_row(record, self.source)
            case FactRecord():
                source = record.source if isinstance(record, SourcedFact) else self.source
                self._numbering.add_fact(record, source)
            case EntityRecord():
                self._numbering.add_entity(record)
            case FactBatch():
                self._numbering.add_batch(record, self.source)
            case EventRecord():
                self._event_records.append(record)
            case Edition():
                self._editions.append(record)
            case Archived() if self.is_archive:
                self.archived[record.kind].append(record.fields)
            case Archived():
                raise GraphturnError(f"{self.source} holds an archive among other files. Load the archive on its own.")
            case Skipped():
                self._skip(record)
            case Notice():
                self.warnings.append(record.text)
            case Detected():
                self.detected.append(record.text)
            case _:
                raise GraphturnError(
                    f"{record!r:.80} is not a record. Use the types in graphturn.loaders, or Engine.add for tuples."
                )

    def _skip(self, row: Skipped) -> None:
        if self._strict:
            raise GraphturnError(
                f"{str(row).rstrip('.')}. Nothing was loaded. Mend that row, or load without strict to skip it."
            )
        self.skipped.append(row)

    def _stage_events(self) -> None:
        """Last, since which of them count depends on all of the load's editions."""
        self.calendar = StagedEvents(self._stored, self._editions)
        for record in self._event_records:
            self._event(record)
        for entity in sorted(self.calendar.unwritten(), key=lambda entity: entity.id):
            self._numbering.add_entity(entity.to_record())
        self._editions, self._event_records = [], []

    def _event(self, record: EventRecord) -> None:
        start, end = (self._aware(moment) for moment in (record.start, record.end))
        if end.astimezone(UTC) <= start.astimezone(UTC):
            self._skip(Skipped(self.source, f"event {record.id}", f"{record.name} does not end after it starts"))
            return
        if record.id in self.events:
            self._skip(Skipped(self.source, f"event {record.id}", f"{record.name} repeats an earlier event's id"))
            return
        room, organizer = (Entity.from_record(checked(one)) if one else None for one in (record.room, record.organizer))
        attendees = (Entity.from_record(checked(person)) for person in record.attendees if person)
        people = in_order({person.key: person for person in (*attendees, organizer) if person}.values())
        event = Event(record.id, record.name, start, end, room, organizer, people, record.transparent)
        if not self.calendar.take(event, record.origin):
            return
        for entity in filter(None, (record.room, record.organizer, *record.attendees, event.entity.to_record())):
            self._numbering.add_entity(entity)
        if record.group:
            self._numbering.add_fact(FactRecord(event.entity.to_record(), "group", record.group), self.source)

    def _aware(self, moment: datetime) -> datetime:
        return (
            (moment if moment.tzinfo else moment.replace(tzinfo=self._zone))
            .astimezone(self._zone)
            .replace(microsecond=0)
        )

    def _with_listing(self, entities: pa.Table) -> pa.Table:
        """The source lists its events, its rooms, and the entities of which it has no fact."""
        keys = self.facts.keys
        own = [*(event.entity for event in self.events.values()), *self.calendar.unwritten()]
        events = pc.is_in(keys, texts(map(self._keys.entity, own)))
        if self.is_archive:
            statuses = self.archived["status"]
            places = pc.index_in(keys, texts(self._keys.entity(one["entity"]) for one in statuses))
            listed_by = texts(as_json(one["listed_by"] or ()) for one in statuses).take(places)
            kinds = texts(kinds_json(one["kinds"] or ()) for one in statuses).take(places)
        else:
            kinds = entities["kinds"]
            rooms = pc.equal(entities["type"].fill_null(""), "room")
            listed = pc.or_(pc.or_(events, rooms), pc.and_(entities["described"], ~self.facts.ends()))
            listed_by = pc.if_else(listed, pa.scalar(as_json([self.source]), TEXT), None)
        # An event gets its name with its times, and only if the source has changed it.
        columns = {"kinds": kinds, "listed_by": listed_by, "described": pc.and_not(entities["described"], events)}
        return pa.table({name: columns.get(name, entities[name]) for name in entities.column_names})
