"""One transaction's changes to knowledge. It keeps the log of names in step with the entities."""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import tzinfo

from graphturn.loaders.records import ABSENT, EntityRecord
from graphturn.names.schema import RelationInfo
from graphturn.names.segment import Segment
from graphturn.results import Entity, Event
from graphturn.store.database import Database, Row, T, Transaction
from graphturn.store.keys import Keys, entity_of
from graphturn.store.knowledge import ATTENDEE, LOCATION, ORGANIZER, KnowledgeReader, event_facts

Triple = tuple[str, str, str]  # a subject's key, a relation and an object's key

FEW_SUBJECTS = 500


def write_knowledge(database: Database, keys: Keys, zone: tzinfo, work: Callable[["KnowledgeWriter"], T]) -> T:
    return database.transact(lambda transaction: KnowledgeWriter(transaction, keys, zone).carry_out(work))


class KnowledgeWriter:
    """Creating one locks the namespace until the transaction ends."""

    def __init__(self, transaction: Transaction, keys: Keys, zone: tzinfo) -> None:
        self._transaction, self._keys = transaction, keys
        self.revision: int = transaction.run("lock_knowledge", namespace=keys.namespace)[0]["revision"]
        self.read = KnowledgeReader(transaction, keys, zone)
        self.relations: dict[str, RelationInfo] = {}
        self._added: dict[str, EntityRecord] = {}
        self._retired: set[str] = set()

    def carry_out(self, work: Callable[["KnowledgeWriter"], T]) -> T:
        result = work(self)
        if self._added or self._retired or self.relations:
            body = Segment.build(list(self._added.values()), self._retired, self.relations).to_bytes()
            key = self._keys.within(self.revision)
            self._transaction.run(
                "add_names", key=key, namespace=self._keys.namespace, revision=self.revision, body=body
            )
        return result

    def put_entities(self, records: Sequence[EntityRecord], *, keep_aliases: bool = True) -> list[str]:
        """Creates or updates them, and returns the keys of the new ones."""
        by_key = {self._keys.entity(record): record for record in records}
        nodes = self.read.nodes(list(by_key))
        new, changed = [], []
        for key, record in by_key.items():
            node = nodes.get(key)
            if node and record.type == ABSENT and not node["retired"]:
                continue
            if node and node.get("type") != ABSENT:
                record = _merged(record, node, keep_aliases)
            row = {
                "key": key,
                "namespace": self._keys.namespace,
                "scheme": record.scheme,
                "id": record.id,
                "name": record.name,
                "type": record.type,
                "datatype": record.datatype,
                "aliases": json.dumps(record.aliases) if record.aliases else None,
            }
            if not node:
                new.append(row)
            elif node["retired"] or any(node.get(field) != value for field, value in row.items()):
                changed.append(row)
                self._retired.add(entity_of(node).key)
            else:
                continue
            if record.type != ABSENT:
                self._added[key] = record
        self._transaction.insert("insert_entities", new)
        self._transaction.write(update_entity=changed)
        return [str(row["key"]) for row in new]

    def source_facts(self, source: str, subjects: Sequence[str] | None = None) -> set[Triple]:
        """What a source gave: all of it, or at least what it gave about these subjects."""
        if subjects is None or len(subjects) > FEW_SUBJECTS:
            rows = self._transaction.run("source_facts", namespace=self._keys.namespace, source=source)
        else:
            found = self._transaction.run_each("source_facts_from", [{"key": key} for key in subjects], source=source)
            rows = [row for own in found for row in own]
        return {(row["subject"], row["relation"], row["object"]) for row in rows}

    def insert_facts(self, triples: Iterable[Triple], source: str, *, alone: bool = False) -> None:
        """The caller has made sure that the source does not hold them yet."""
        rows = [
            {"subject": one, "object": other, "relation": relation, "source": source}
            for one, relation, other in triples
        ]
        self._transaction.insert("insert_facts", rows, alone=alone)

    def delete_facts(self, triples: Iterable[Triple], source: str | None = None) -> None:
        rows = [
            {"subject": one, "object": other, "relation": name, "source": source or ""} for one, name, other in triples
        ]
        self._transaction.write(delete_fact=rows)

    def drop_if_unused(self, keys: Iterable[str]) -> None:
        """An entity goes with its last fact. An event still has its times, and a room can still be booked."""
        ordered = sorted(set(keys))
        used = self._transaction.run_each("has_facts", [{"key": key} for key in ordered])
        bare = self.read.nodes([key for key, rows in zip(ordered, used, strict=True) if not rows]).values()
        self.retire([entity_of(node) for node in bare if node.get("begins") is None and node.get("type") != "room"])

    def retire(self, entities: Sequence[Entity]) -> None:
        rows = [{"key": self._keys.entity(entity)} for entity in entities]
        self._transaction.write(retire_entity=rows, delete_unused_entity=rows)
        self._retired.update(entity.key for entity in entities)
        for row in rows:
            self._added.pop(row["key"], None)

    def drop_events(self, events: Sequence[Entity]) -> None:
        """For events that their source no longer has. Without a digest, they come back if it has them again."""
        rows = [{"key": self._keys.entity(event), "begins": None, "finishes": None, "digest": None} for event in events]
        self._transaction.write(set_times=rows)
        self.retire(events)

    def put_events(self, events: Sequence[tuple[Event, str | None]], source: str) -> None:
        """Makes each event, which comes with its source's digest, exactly this. Its people and room must exist."""
        entities = [event.entity for event, _ in events]
        self.put_entities([entity.to_record() for entity in entities])
        key = self._keys.entity
        own = (ORGANIZER, ATTENDEE, LOCATION)
        held = [fact for found in self.read.neighbours(entities, outgoing=True) for fact in found.facts]
        wanted = [fact for event, _ in events for fact in event_facts(event)]
        old, new = (
            {(key(f.subject), f.relation, key(f.object)) for f in facts if f.relation in own}
            for facts in (held, wanted)
        )
        self.delete_facts(sorted(old - new))
        self.insert_facts(sorted(new - old), source)
        self.relations |= {relation: RelationInfo() for _, relation, _ in new - old}
        times = [
            {
                "key": key(one.entity),
                "begins": int(one.start.timestamp()),
                "finishes": int(one.end.timestamp()),
                "digest": digest,
            }
            for one, digest in events
        ]
        self._transaction.write(set_times=times)


def _merged(record: EntityRecord, node: Row, keep_aliases: bool) -> EntityRecord:
    """A record that says less about an entity takes nothing away from it."""
    known = json.loads(node.get("aliases") or "[]") if keep_aliases else []
    aliases = tuple(dict.fromkeys([*known, *record.aliases]))
    return EntityRecord(
        record.id, record.name, record.type or node.get("type"), record.scheme, aliases, record.datatype
    )
