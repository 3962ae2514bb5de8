"""Finds the stored events that a calendar's UID has given: its occurrences, and the parts of a private one."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from graphturn.loaders.event_ids import BUSY, CANCELLED, COUNTER, event_id, hidden_id, split_id, stamp
from graphturn.loaders.records import Edition
from graphturn.results import Entity
from graphturn.store.columns import STORED_ENTITIES, from_json
from graphturn.store.database import Row
from graphturn.store.keys import entity_of
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.provenance import Provenance

_HIDDEN_ID = re.compile(r"[0-9a-f]{24}")


@dataclass(frozen=True)
class StoredEvent:
    entity: Entity
    occurrence: str
    begins: int | None
    retired: bool
    sources: tuple[str, ...]
    provenance: Provenance


class StoredEvents:
    """As one load sees them. Nothing is read unless the load has a calendar."""

    def __init__(self, read: KnowledgeReader, source: str, *, replaces: bool) -> None:
        self._read, self.source, self._replaces = read, source, replaces

    def occurrences(self, uid: str) -> set[str]:
        """Those that stay in the store whatever the load's window is, so that it must bring them up to date."""
        stored = self._by_uid.get(hidden_id(uid), ())
        return {event.occurrence for event in stored if not (self._replaces and event.sources == (self.source,))}

    def under(self, editions: Sequence[Edition]) -> Iterator[list[StoredEvent]]:
        """For each edition, the events that its UID has given before."""
        given = {identity for edition in editions for identity in edition.ids}
        parts = _UnmarkedParts(self._read, [event for event in self._events if event.entity.id not in given])
        for edition in editions:
            stored = self._by_uid.get(hidden_id(edition.uid), [])
            if not any(event.provenance.uid for event in stored):
                stored = [*stored, *parts.of(edition)]
            yield self._alike(stored, edition) if COUNTER.fullmatch(edition.uid) else stored

    @cached_property
    def _events(self) -> list[StoredEvent]:
        prefix = self._read.keys.within("event")
        rows = self._read.reader.run_table("all_entities", STORED_ENTITIES, prefix=prefix, everything=True)
        return [self._event(row) for row in rows.to_pylist() if _is_or_names_an_event(row)]

    def _event(self, row: Row) -> StoredEvent:
        """A version counts while its source stands by it. One that is being replaced does not."""
        provenance, sources = Provenance.from_text(row["digest"]), from_json(row["listed_by"])
        if provenance.source not in sources or (self._replaces and provenance.source == self.source):
            provenance = replace(provenance, whole=None, own=None)
        return StoredEvent(entity_of(row), provenance.occurrence, row["begins"], row["retired"], sources, provenance)

    @cached_property
    def _by_uid(self) -> dict[str, list[StoredEvent]]:
        """By hashed UID. An event is under its own id too, since an export makes that its UID."""
        found = defaultdict(list)
        for event in self._events:
            uid, occurrence = split_id(event.entity.id.removesuffix(f" {event.entity.name}"))  # if it was kept apart
            places = {hidden_id(event.entity.id): ""}
            places |= {event.provenance.uid: event.occurrence} if event.provenance.uid else {hidden_id(uid): occurrence}
            for hashed, occurrence in places.items():
                found[hashed].append(replace(event, occurrence=occurrence))
        return dict(found)

    def _alike(self, stored: list[StoredEvent], edition: Edition) -> list[StoredEvent]:
        """Two files may each count from 1. Another source's events are the same where a title or a start is."""
        starts = {start.timestamp() for start in edition.starts}
        alike = {
            event.sources
            for event in stored
            if self.source in event.sources or event.entity.name in edition.titles or event.begins in starts
        }
        return [event for event in stored if event.sources in alike or not starts]


def _is_or_names_an_event(row: Row) -> bool:
    """One that has left the calendar keeps its node, and its title, for the dialogues that cite it."""
    has_title = row["retired"] and row["name"] not in (BUSY, CANCELLED)
    return bool(row["scheme"] == "event" and (row["begins"] is not None or has_title))


class _UnmarkedParts:
    """Parts of private events that were stored without their UID. Each is known by making its id again."""

    def __init__(self, read: KnowledgeReader, events: Collection[StoredEvent]) -> None:
        self._parts = {
            event.entity.id: event
            for event in events
            if event.entity.name == BUSY and not event.provenance.uid and _HIDDEN_ID.fullmatch(event.entity.id)
        }
        entries = read.entries([part.entity for part in self._parts.values()])
        people = list({person for event, _ in entries for person in event.attendees})
        addresses = read.neighbours(people, outgoing=True, relation="email") if people else []
        spellings = {
            person: {person.id, person.name, *(fact.object.name.casefold() for fact in facts)}
            for person, (facts, _) in zip(people, addresses, strict=True)
        }
        self._holders: dict[datetime, set[tuple[str, ...]]] = defaultdict(set)  # by start; a room's part has nobody
        for event, _ in entries:
            named = {(spelling,) for person in event.attendees for spelling in spellings[person]}
            self._holders[event.start] |= named or {()}
        self._everyone = {holder for holders in self._holders.values() for holder in holders}

    def of(self, edition: Edition) -> list[StoredEvent]:
        guesses = {(occurrence, holder) for occurrence in ("", *edition.changes) for holder in self._everyone}
        guesses.update(self._occurrences_within(edition.span) if edition.span else ())
        found = ((hidden_id(event_id(edition.uid, occurrence), *holder), occurrence) for occurrence, holder in guesses)
        return [replace(self._parts[part], occurrence=occurrence) for part, occurrence in found if part in self._parts]

    def _occurrences_within(self, span: tuple[datetime, datetime]) -> Iterator[tuple[str, tuple[str, ...]]]:
        for start, holders in self._holders.items():
            if span[0] <= start.astimezone(UTC) < span[1]:
                yield from ((stamp(time), holder) for time in (start, start.date()) for holder in holders)
