"""Loads events. One that its source has not changed keeps what dialogues did to it; otherwise the source wins."""

import hashlib
import json
from collections.abc import Mapping, Sequence

from graphturn.knowledge.writer import KnowledgeWriter
from graphturn.results import Entity, Event
from graphturn.store.columns import stored_entities, texts
from graphturn.store.knowledge import KnowledgeReader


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
        if entity.id not in stored or digest(stored[entity.id]) != given
    }


def put_events(writer: KnowledgeWriter, events: Sequence[Event], source: str) -> list[str]:
    """Returns a warning for each change of a dialogue that is lost."""
    rows = stored_entities(writer.transaction, texts(writer.read.keys.entity(event.entity) for event in events))
    before = dict(zip(rows["id"].to_pylist(), rows["digest"].to_pylist(), strict=True))
    changed = [(event, now) for event in events if before.get(event.id) != (now := digest(event))]
    here = changed_here(writer.read, {event.entity: before[event.id] for event, _ in changed if before.get(event.id)})
    writer.put_events(changed, source)
    return [
        f"{event.name} on {event.start:%Y-%m-%d} was {'changed' if here[event.id] else 'cancelled'} here, "
        f"and changed in {source}. The source wins: it is now as {source} has it."
        for event, _ in changed
        if event.id in here
    ]
