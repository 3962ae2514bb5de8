"""Writes a staged load in batches. Each batch is whole, and a load that is run again adds only what is missing."""

from datetime import datetime
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from graphturn.core.results import Fact, LoadReport
from graphturn.ingest.batches import Batches
from graphturn.ingest.events import put_events
from graphturn.ingest.inserting import Insertion
from graphturn.ingest.replacing import drop_the_rest
from graphturn.ingest.restoring import Restore
from graphturn.ingest.sampling import schema_of, some_facts
from graphturn.ingest.staging import Staged
from graphturn.ingest.standing import StandingEdits
from graphturn.ingest.withdrawing import let_go, put_cancellations, withdraw
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.columns import OBJECT, SUBJECT, FactColumns, numbers, stored_entities, texts
from graphturn.store.knowledge import event_facts
from graphturn_loaders.records import ABSENT

_ENTITY_BATCH = 2_000_000  # the embedded store rewrites the whole name index after each batch that adds to it
_ASKED_AT_ONCE = 2_000_000
_EVENT_BATCH = 5_000
_SHOWN = 10


class Load:
    def __init__(self, batches: Batches, staged: Staged, now: datetime, *, replace: bool) -> None:
        self._batches, self._staged, self._replace = batches, staged, replace
        self._edits, self._given = StandingEdits(batches, staged, now, replaces=replace), staged.fact_count
        self._warnings = [*staged.warnings, *self._absences()]
        self._created = np.zeros(len(staged.entities), bool)

    def preview(self) -> LoadReport:
        staged = self._staged
        self._warnings += self._edits.warnings()
        events = [fact for event in list(staged.events.values())[:1] for fact in event_facts(event, (staged.source,))]
        return self._report((*some_facts(staged.entities, staged.facts, _SHOWN), *events[:_SHOWN]))

    def run(self) -> LoadReport:
        batches, staged, replace = self._batches, self._staged, self._replace
        restore = Restore(batches, staged) if staged.is_archive else None
        if restore:
            self._warnings += restore.settle_conflicts(replace=replace)
        self._warnings += self._edits.before_the_load()
        self._withdraw_old_events()
        batches.write_each("entities", len(staged.entities), _ENTITY_BATCH, partial(self._put_entities, not replace))
        former = self._put_events()
        if len(staged.facts):
            Insertion(batches, staged.entities).run(self._missing_facts(), None if staged.events else self._created)
        if len(former):
            batches.write(partial(let_go, keys=former))
        if restore:
            self._warnings += restore.finish()
        if replace and not batches.fresh:
            self._warnings += drop_the_rest(batches, staged)
        self._edits.after_the_load()
        batches.tidy()
        return self._report(())

    def _withdraw_old_events(self) -> None:
        old, source = self._staged.calendar.withdrawals(), self._staged.source
        for warnings in self._batches.write_each(
            "old events", len(old), _EVENT_BATCH, lambda part, writer: withdraw(writer, old[part], source)
        ):
            self._warnings += warnings

    def _put_events(self) -> pa.Array:
        """Returns the keys of the places and people that events have lost, which a later batch may still use."""
        write_each, calendar, source = self._batches.write_each, self._staged.calendar, self._staged.source
        cancelled, events = calendar.cancellations, list(calendar.events.values())
        write_each(
            "cancellations",
            len(cancelled),
            _EVENT_BATCH,
            lambda part, writer: put_cancellations(writer, cancelled[part]),
        )
        written = write_each(
            "events",
            len(events),
            _EVENT_BATCH,
            lambda part, writer: put_events(writer, events[part], calendar.provenance, source),
        )
        self._warnings += [warning for warnings, _ in written for warning in warnings]
        return pa.concat_arrays([texts([]), *(keys for _, keys in written)]).unique()

    def _report(self, sample: tuple[Fact, ...]) -> LoadReport:
        staged = self._staged
        statuses = staged.archived["status"]
        events = len(staged.events) + sum(one["begins"] is not None and not one["retired"] for one in statuses)
        notes = tuple(staged.skipped), tuple(self._warnings), tuple(staged.detected)
        entities = len(staged.entities) - len(staged.calendar.unwritten())
        return LoadReport(staged.source, entities, self._given, events, *notes, sample)

    def _absences(self) -> list[str]:
        """The references that neither the load nor the graph has a row for."""
        entities, keys = self._staged.entities, self._staged.facts.keys
        referred = numbers(pc.equal(entities["type"].fill_null(""), ABSENT))
        absent, keys = [], keys.filter(referred)
        for start in range(0, len(keys), _ASKED_AT_ONCE):
            stored = stored_entities(self._batches.database, part := keys[start : start + _ASKED_AT_ONCE])
            real = pc.and_not(pc.not_equal(stored["type"].fill_null(""), ABSENT), stored["retired"])
            absent.append(~numbers(pc.is_in(part, stored["key"].filter(real))))
        ids = entities["id"].filter(referred).filter(np.concatenate(absent)) if absent else []
        if len(ids) == 1:
            return [f"1 id is referred to and has no row: {ids[0]}. It keeps its id."]
        return (
            [f"{len(ids):,} ids are referred to and have no row, such as {pc.min(ids)}. They keep their id."]
            if ids
            else []
        )

    def _put_entities(self, keep_aliases: bool, part: slice, writer: KnowledgeWriter) -> None:
        batches, entities = self._batches, self._staged.entities
        created = writer.put_entity_table(entities[part], keep_aliases=keep_aliases, all_new=batches.fresh, last=True)
        if part.stop == len(entities):
            writer.relations |= schema_of(entities, self._staged.facts)  # with the names, to spare them a rewrite
        writer.index_names(lambda done: batches.progress("entities", part.start + done, len(entities)))
        pa.default_memory_pool().release_unused()  # the commit needs it next
        self._created[part] = created

    def _missing_facts(self) -> FactColumns:
        batches, facts = self._batches, self._staged.facts
        # Only an event gives facts to an entity that this load has made.
        made = self._created & ~numbers(pc.starts_with(facts.keys, batches.keys.within("event:")))
        doubtful = np.flatnonzero(~(made[facts.rows[:, SUBJECT]] | made[facts.rows[:, OBJECT]]))
        missing = np.ones(len(facts), bool)
        for part in batches.slices("comparing", len(doubtful), _ASKED_AT_ONCE):
            missing[doubtful[part]] = ~facts[doubtful[part]].compact().held(batches.database)
        return facts if missing.all() else facts[missing]
