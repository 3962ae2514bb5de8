"""One transaction's changes to knowledge. It keeps the name index, the hubs and the schema in step with them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import tzinfo

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphturn.core.results import Entity, Event
from graphturn.core.schema import RelationInfo
from graphturn.ingest.hubs import Hubs
from graphturn.ingest.merging import changed_entities
from graphturn.ingest.tallying import Tallying
from graphturn.store.catalog import Catalog
from graphturn.store.columns import (
    ENTITIES,
    STORED_ENTITIES,
    SUBJECT,
    TEXT,
    TIMES,
    FactColumns,
    entity_table,
    measured,
    numbers,
    stored_entities,
    texts,
)
from graphturn.store.database import FORMAT_VERSION, Database, T, Transaction
from graphturn.store.keys import Keys, entity_of
from graphturn.store.knowledge import ATTENDEE, LOCATION, ORGANIZER, KnowledgeReader, event_facts
from graphturn.store.names.building import segments_of
from graphturn.store.names.log import NameLog
from graphturn.store.tallies import profiles_of
from graphturn_loaders.records import ABSENT, EntityRecord

EVENT_RELATIONS = (ORGANIZER, ATTENDEE, LOCATION)

_NAMED = pa.schema([(name, TEXT) for name in ("scheme", "id", "name")])
_SEGMENT = 250_000  # names whose postings are in memory at a time


def write_knowledge(database: Database, keys: Keys, zone: tzinfo, work: Callable[["KnowledgeWriter"], T]) -> T:
    return database.transact(lambda transaction: KnowledgeWriter(transaction, keys, zone).carry_out(work))


def insert_edges(transaction: Transaction, facts: FactColumns, *, last: bool = False) -> None:
    by_address = replace(facts, keys=facts.located(transaction).addresses)
    if facts.any_qualified:
        transaction.write_table("insert_qualified_facts", by_address.typed_table(), last=last)
    else:
        transaction.write_table("insert_facts", by_address.table().drop_columns("qualifiers"), last=last)


class KnowledgeWriter:
    """Creating one locks the namespace until the transaction ends."""

    def __init__(self, transaction: Transaction, keys: Keys, zone: tzinfo) -> None:
        self.transaction, self._keys = transaction, keys
        (locked,) = transaction.run("lock_knowledge", namespace=keys.namespace, format=FORMAT_VERSION)
        self._catalog = Catalog.from_row(locked)
        self.revision = self._catalog.revision
        self.read = KnowledgeReader(transaction, keys, zone)
        self.names = NameLog(transaction, keys, self.revision, self._catalog.parts)
        self.hubs = Hubs(transaction, keys, self._catalog.hubs)
        self.tallies = Tallying(transaction, keys)
        self.relations: dict[str, RelationInfo] = {}
        self._added = ENTITIES.empty_table()
        self._retired: set[str] = set()

    def carry_out(self, work: Callable[["KnowledgeWriter"], T]) -> T:
        result = work(self)
        self.index_names()
        self.tallies.write()
        catalog = Catalog(self.revision, tuple(self.names.parts), frozenset(self.hubs.known))
        if catalog != self._catalog:
            self.transaction.run("set_catalog", namespace=self._keys.namespace, **catalog.to_row())
        return result

    def index_names(self, progress: Callable[[int], None] = lambda done: None) -> None:
        """Writes the changes so far to the name index. `progress` is told how many names are done, if more follow."""
        added, retired, relations = self._added, self._retired, self.relations
        self._added, self._retired, self.relations = ENTITIES.empty_table(), set(), {}
        if not (len(added) or retired or relations):
            return
        starts = range(0, max(len(added), 1), _SEGMENT)
        for start, segment in zip(starts, segments_of([added[one : one + _SEGMENT] for one in starts]), strict=True):
            self.names.append(segment if start else replace(segment, retired=frozenset(retired), relations=relations))
            if start + _SEGMENT < len(added):
                progress(start + _SEGMENT)

    def put_entities(self, records: Sequence[EntityRecord]) -> None:
        if records:
            self.put_entity_table(entity_table(list({self._keys.entity(one): one for one in records}.values())))

    def put_entity_table(
        self, given: pa.Table, *, keep_aliases: bool = True, all_new: bool = False, last: bool = False
    ) -> NDArray[np.bool_]:
        """Creates or updates `GIVEN_ENTITIES`, and says for each whether it is new."""
        given = given.append_column("key", self._keys.entities(given))
        stored = STORED_ENTITIES.empty_table() if all_new else stored_entities(self.transaction, given["key"])
        is_new = ~numbers(pc.is_in(given["key"], stored["key"]))
        new = given.filter(is_new)
        new = new.append_column("retired", pa.repeat(False, len(new))).select(ENTITIES.names)
        namespace = pa.repeat(pa.scalar(self._keys.namespace, TEXT), len(new))
        typed = measured(new)
        self.transaction.write_table("insert_entities", typed.add_column(1, "namespace", namespace), last=last)
        self.tallies.entities(typed, +1)
        self._list(new)
        self.update_entities(changed_entities(given, stored, keep_aliases), stored)
        return is_new

    def update_entities(self, changed: pa.Table, stored: pa.Table) -> None:
        """Writes `ENTITIES` over those that they are among the `STORED_ENTITIES`."""
        if not len(changed):
            return
        before, after = measured(stored.take(pc.index_in(changed["key"], stored["key"]))), measured(changed)
        with self._refiling(changed["key"].filter(pc.not_equal(profiles_of(before), profiles_of(after)))):
            self.transaction.write_table("update_entity", after)
        self.tallies.entities(before, -1)
        self.tallies.entities(after, +1)
        self._unlist([entity_of(row) for row in changed.select(_NAMED.names).to_pylist()])
        self._list(changed)

    @contextmanager
    def _refiling(self, keys: pa.ChunkedArray) -> Iterator[None]:
        """Around a change to these entities' profiles, by which the schema counts their facts."""
        sides: list[FactColumns] = []
        if len(keys):
            own, others = (
                FactColumns.read(self.transaction, way, keys.to_pylist()) for way in ("edges_from", "edges_to")
            )
            sides = [own, others[~numbers(pc.is_in(others.keys, keys))[others.rows[:, SUBJECT]]].compact()]
        for facts in sides:
            self.tallies.facts(facts, -1)
        yield
        for facts in sides:
            self.tallies.facts(facts, +1)

    def insert_facts(self, facts: FactColumns, *, expected: bool = False, last: bool = False) -> None:
        """The caller has made sure that their sources do not hold them yet. `expected`: by `Hubs.expect`."""
        if len(facts):
            facts = facts.compact()
            if not expected:
                self.hubs.expect(facts)
            self.hubs.add(facts)
            self.tallies.facts(facts, +1)
            insert_edges(self.transaction, facts, last=last)

    def delete_facts(self, facts: FactColumns) -> None:
        """The caller has made sure that the store holds them."""
        if len(facts):
            facts = facts.compact()
            self.transaction.write_table("delete_fact", facts.table())
            self.hubs.remove(facts)
            self.tallies.facts(facts, -1)

    def facts_of(self, subjects: Iterable[str]) -> FactColumns:
        return FactColumns.read(self.transaction, "edges_from", subjects)

    def drop_if_unused(self, keys: pa.Array) -> None:
        """An entity goes with its last fact, unless it is an event or a source lists it, as one does its rooms."""
        unused = self.transaction.run_table("unused_entity", _NAMED, pa.table({"key": keys}))
        self.retire([entity_of(row) for row in unused.to_pylist()], have_facts=False)

    def retire(self, entities: Sequence[Entity], *, have_facts: bool = True) -> None:
        """Hides them, and deletes those that nothing points at."""
        if entities:
            self.transaction.write_table("delete_unused_entity", self.hide(entities, have_facts=have_facts))

    def hide(self, entities: Sequence[Entity], *, have_facts: bool) -> pa.Table:
        """Takes them out of the knowledge, and returns their keys. Their nodes stay."""
        rows = pa.table({"key": texts(dict.fromkeys(map(self._keys.entity, entities)))})
        self.tallies.entities(measured(stored_entities(self.transaction, rows["key"])), -1)
        with self._refiling(rows["key"] if have_facts else rows["key"][:0]):
            self.transaction.write_table("retire_entity", rows)
        self._unlist(entities)
        return rows

    def drop_events(self, events: Sequence[Entity]) -> FactColumns:
        """For events that their source no longer has. Returns the facts that went with them."""
        keys = [self._keys.entity(event) for event in events]
        self.delete_facts(facts := self.facts_of(keys))
        self.transaction.write_table("set_times", pa.Table.from_pylist([{"key": key} for key in keys], TIMES))
        self.retire(events)
        return facts

    def put_events(self, events: Sequence[tuple[Event, str | None]], source: str) -> FactColumns:
        """Makes each event exactly this, and returns the facts that it lost. Its people and room must exist.

        Each comes with its `Provenance`, as text.
        """
        key, facts = self._keys.entity, [fact for event, _ in events for fact in event_facts(event)]
        self.put_entities([event.entity.to_record() for event, _ in events])
        held = [
            edge for edge in self.facts_of([key(one.entity) for one, _ in events]).edges() if edge[2] in EVENT_RELATIONS
        ]
        wanted = {(key(one.subject), key(one.object), one.relation) for one in facts if one.relation in EVENT_RELATIONS}
        missing = wanted - {edge[:3] for edge in held}
        self.delete_facts(lost := FactColumns.of(edge for edge in held if edge[:3] not in wanted))
        self.insert_facts(FactColumns.of((*triple, source, "") for triple in missing))
        self.relations |= {relation: RelationInfo() for relation in sorted({triple[2] for triple in missing})}
        times = [
            {
                "key": key(one.entity),
                "begins": int(one.start.timestamp()),
                "finishes": int(one.end.timestamp()),
                "digest": digest,
            }
            for one, digest in events
        ]
        self.transaction.write_table("set_times", pa.Table.from_pylist(times, TIMES))
        return lost

    def _list(self, entities: pa.Table) -> None:
        named = pc.and_not(pc.not_equal(entities["type"].fill_null(""), ABSENT), entities["retired"])
        self._added = pa.concat_tables([self._added, entities.filter(named)])

    def _unlist(self, entities: Sequence[Entity]) -> None:
        """Takes their names, as they were until now, out of the index."""
        if entities:
            self._retired.update(entity.key for entity in entities)
            keys = texts(map(self._keys.entity, entities))
            self._added = self._added.filter(pc.invert(pc.is_in(self._added["key"], keys)))
