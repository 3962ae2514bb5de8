"""Writes a staged load in batches. Each batch is whole, and a load that is run again adds only what is missing."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from datetime import tzinfo
from functools import partial

from graphturn.knowledge.staging import Staged
from graphturn.knowledge.writer import FEW_SUBJECTS, KnowledgeWriter, Triple, write_knowledge
from graphturn.loaders.records import ABSENT, Record
from graphturn.results import Event, LoadReport
from graphturn.store.database import Database, T
from graphturn.store.keys import Keys, entity_of
from graphturn.store.knowledge import ATTENDEE, LOCATION, ORGANIZER, KnowledgeReader

Progress = Callable[[str, int, int | None], None]  # a step's name, how much of it is done, and of how much

_ENTITY_BATCH = 50_000
_EVENT_BATCH = 500


def counted(records: Iterator[Record], progress: Progress) -> Iterator[Record]:
    for count, record in enumerate(records):
        if count % 10_000 == 0:
            progress("reading", count, None)
        yield record


def _digest(event: Event) -> str:
    people = [entity and entity.key for entity in (event.room, event.organizer, *event.attendees)]
    return hashlib.sha256(
        json.dumps([event.name, event.start.timestamp(), event.end.timestamp(), people]).encode()
    ).hexdigest()[:24]


class Load:
    def __init__(
        self, database: Database, keys: Keys, zone: tzinfo, staged: Staged, source: str, progress: Progress
    ) -> None:
        self._database, self._keys, self._zone = database, keys, zone
        self._staged, self._source, self._progress = staged, source, progress
        self._entity_keys = [keys.entity(record) for record in staged.entities]
        self._warnings = list(staged.warnings)
        # These two spare the check for existing facts, and hold only while nobody else writes to the namespace.
        self._revision = 0
        self._created: set[str] = set()
        self._held: set[Triple] | None = None

    def run(self, *, replace: bool) -> LoadReport:
        staged, size = self._staged, self._database.batch_size
        others = [record for record in staged.entities if record.scheme != "event" or record.id not in staged.events]
        for part in self._batches("entities", len(others), min(size, _ENTITY_BATCH)):
            created = self._write(partial(KnowledgeWriter.put_entities, records=others[part], keep_aliases=not replace))
            self._created.update(created)
        events = list(staged.events.values())
        for part in self._batches("events", len(events), _EVENT_BATCH):
            self._warnings += self._write(partial(self._put_events, events[part]))
        for part in self._batches("facts", len(staged.facts), size):
            self._write(partial(self._put_facts, self._triples(part), part.start == 0))
        if replace:
            self._write(self._drop_the_rest)
        referred = [self._keys.entity(record) for record in others if record.type == ABSENT]
        nodes = KnowledgeReader(self._database, self._keys, self._zone).nodes(referred).values()
        if absent := sorted(node["id"] for node in nodes if node.get("type") == ABSENT):
            self._warnings.append(
                f"{len(absent):,} ids are referred to and have no row, such as {absent[0]}. They keep their id."
            )
        counts = len(staged.entities), staged.fact_count, len(events)
        return LoadReport(self._source, *counts, tuple(staged.skipped), tuple(self._warnings), tuple(staged.detected))

    def _batches(self, step: str, total: int, size: int) -> Iterator[slice]:
        for start in range(0, total, size):
            self._progress(step, start, total)
            yield slice(start, start + size)
        if total:
            self._progress(step, total, total)

    def _write(self, work: Callable[[KnowledgeWriter], T]) -> T:
        def tracked(writer: KnowledgeWriter) -> tuple[int, T]:
            if writer.revision != self._revision + 1:
                self._created, self._held = set(), None
            return writer.revision, work(writer)

        self._revision, result = write_knowledge(self._database, self._keys, self._zone, tracked)
        return result

    def _triples(self, part: slice) -> list[Triple]:
        keys, relations = self._entity_keys, list(self._staged.relations)
        return [(keys[one], relations[name], keys[other]) for one, name, other in self._staged.facts[part].tolist()]

    def _put_facts(self, triples: Sequence[Triple], first: bool, writer: KnowledgeWriter) -> None:
        if first:
            writer.relations |= self._staged.schema()
        held = self._held
        if held is None:
            older = list({subject for subject, _, _ in triples} - self._created)
            held = writer.source_facts(self._source, older)
            if len(older) > FEW_SUBJECTS:
                self._held = held
        writer.insert_facts((triple for triple in triples if triple not in held), self._source, alone=True)

    def _put_events(self, events: Sequence[Event], writer: KnowledgeWriter) -> list[str]:
        """An event that the source has not changed keeps what dialogues did to it. Otherwise the source wins."""
        nodes = writer.read.nodes([self._keys.entity(event.entity) for event in events])
        digests = {node["id"]: node.get("digest") for node in nodes.values()}
        changed = [event for event in events if digests.get(event.id) != _digest(event)]
        stored = {
            entry.event.id: _digest(entry.event) for entry in writer.read.entries([one.entity for one in changed])
        }
        writer.put_events([(event, _digest(event)) for event in changed], self._source)
        return [
            f"{event.name} was changed both here and in {self._source}; it is now as {self._source} has it."
            for event in changed
            if digests.get(event.id) and stored.get(event.id) != digests[event.id]
        ]

    def _drop_the_rest(self, writer: KnowledgeWriter) -> None:
        kept = set(self._triples(slice(None)))
        events = {self._keys.entity(event.entity) for event in self._staged.events.values()}
        stale = [
            triple
            for triple in sorted(writer.source_facts(self._source) - kept)
            if triple[0] not in events or triple[1] not in (ORGANIZER, ATTENDEE, LOCATION)
        ]
        writer.delete_facts(stale, self._source)
        touched = {key for subject, _, target in stale for key in (subject, target)} - set(self._entity_keys)
        subjects = writer.read.nodes(sorted(touched & {subject for subject, _, _ in stale})).values()
        gone = [node for node in subjects if node.get("digest")]
        writer.drop_events([entity_of(node) for node in gone])
        writer.drop_if_unused(touched)
