"""Loads events. One that its source has not changed keeps what dialogues did to it; otherwise the source wins."""

import hashlib
import json
from collections.abc import Mapping, Sequence

import pyarrow as pa

from graphturn.core.results import Entity, Event
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.columns import TIMES, stored_entities, texts
from graphturn.store.database import Row
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.provenance import Provenance
from graphturn_loaders.event_ids import split_id
from graphturn_loaders.records import Origin, Version


def digest(event: Event) -> str:
    people = [entity and entity.key for entity in (event.room, event.organizer)]
    fields = [
        event.name,
        event.start.timestamp(),
        event.end.timestamp(),
        people,
        sorted(one.key for one in event.attendees),
    ]
    return hashlib.sha256(json.dumps(fields).encode()).hexdigest()[:24]


def changed_here(read: KnowledgeReader, digests: Mapping[Entity, str]) -> dict[str, Event | None]:
    """By id, the events that are no longer as their source gave them. A cancelled one is None."""
    stored = {entry.event.id: entry.event for entry in read.entries(list(digests))}
    return {
        entity.id: stored.get(entity.id)
        for entity, given in digests.items()
        if entity.id not in stored or digest(stored[entity.id]) != Provenance.from_text(given).digest
    }


def origins(read: KnowledgeReader, events: Sequence[Event]) -> dict[str, Origin]:
    """By id, where each event stands in an export, with the version that its calendar gave it."""
    rows = _rows(read, events)
    stored = {identity: Provenance.from_text(row["digest"]) for identity, row in rows.items()}
    # An export must not pass for the whole of a series of which only some occurrences were ever loaded.
    known = {split_id(identity)[0] for identity, one in stored.items() if one.whole or not one.own}
    found = {}
    for identity, provenance in stored.items():
        uid, occurrence = split_id(identity)
        version = provenance.own or provenance.whole
        if occurrence and uid in known:
            found[identity] = Origin(uid, occurrence, version or Version())
        elif version:
            found[identity] = Origin(identity, "", version)
    return found


def put_events(
    writer: KnowledgeWriter, events: Sequence[Event], provenance: Mapping[str, Provenance], source: str
) -> tuple[list[str], pa.Array]:
    """Returns a warning for each change of a dialogue that is lost, and the keys of what the events have let go."""
    rows = _rows(writer.read, events)
    before = {identity: Provenance.from_text(row["digest"]) for identity, row in rows.items()}
    changed, noted = [], []
    for event in events:
        given, stored = provenance[event.id], before.get(event.id, Provenance())
        if given.digest != stored.digest:
            changed.append((event, given.to_text()))
        elif given != stored:
            noted.append({**rows[event.id], "digest": given.to_text()})
    digests = {event.entity: rows[event.id]["digest"] for event, _ in changed if event.id in rows}
    here = changed_here(writer.read, {entity: given for entity, given in digests.items() if given})
    writer.transaction.write_table("set_times", pa.Table.from_pylist(noted, TIMES))
    dropped = writer.put_events(changed, source)
    warnings = [
        f"{event.name} on {event.start:%Y-%m-%d} was {'changed' if here[event.id] else 'cancelled'} here, "
        f"and changed in {source}. The source wins: it is now as {source} has it."
        for event, _ in changed
        if event.id in here
    ]
    return warnings, dropped.keys


def _rows(read: KnowledgeReader, events: Sequence[Event]) -> dict[str, Row]:
    rows = stored_entities(read.reader, texts(read.keys.entity(event.entity) for event in events))
    return {row["id"]: row for row in rows.to_pylist()}
