"""The steps that an archive adds to a load: events as they stood, dialogues, and what was removed."""

from collections.abc import Sequence
from itertools import chain

import pyarrow as pa
import pyarrow.compute as pc

from graphturn.core.results import Entity
from graphturn.ingest.batches import Batches
from graphturn.ingest.replacing import among, of_events
from graphturn.ingest.staging import Staged
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.columns import SUBJECT, TIMES, FactColumns, stored_entities, texts
from graphturn.store.database import Row
from graphturn.store.dialogue_archive import by_dialogue, put_changes, put_dialogues
from graphturn.store.keys import entity_of

_BATCH = 5_000
_DIALOGUE_BATCH = 50


class Restore:
    def __init__(self, batches: Batches, staged: Staged) -> None:
        self._batches, self._staged, self._keys = batches, staged, batches.keys
        statuses = {self._keys.entity(status["entity"]): status for status in staged.archived["status"]}
        self._events = {key: status for key, status in statuses.items() if status["begins"] is not None}
        self._removed = [one for one in statuses.values() if one["retired"] and one["begins"] is None]

    def settle_conflicts(self, *, replace: bool) -> list[str]:
        """Before the load: an event that the store has otherwise stays, unless the archive is to replace it."""
        staged, rows = self._staged, self._conflicts()
        if rows and replace:
            old = [entity_of(row) for row in rows]
            self._batches.write_each("old events", len(old), _BATCH, lambda part, writer: writer.drop_events(old[part]))
        elif rows:
            kept = texts(row["key"] for row in rows)
            staged.facts = staged.facts[~of_events(staged.facts, kept)]
            described = pc.and_not(staged.entities["described"], pc.is_in(staged.facts.keys, kept))
            staged.entities = staged.entities.drop_columns("described").append_column("described", described)
            for row in rows:
                del self._events[row["key"]]
        outcome = "The source wins: it is now as the archive has it" if replace else "It stays as it is here"
        return [f"{row['name']} differs between this store and {staged.source}. {outcome}." for row in rows]

    def finish(self) -> list[str]:
        """After the facts, so that an event with times is whole."""
        batches, archived, events = self._batches, self._staged.archived, list(self._events.values())
        keys, changes, heads, lines = self._keys, archived["change"], archived["dialogue"], by_dialogue(archived)
        batches.write_each("events", len(events), _BATCH, lambda part, writer: self._put_times(events[part], writer))
        batches.write_each(
            "changes", len(changes), _BATCH, lambda part, writer: put_changes(writer.transaction, keys, changes[part])
        )
        differing = batches.write_each(
            "dialogues",
            len(heads),
            _DIALOGUE_BATCH,
            lambda part, writer: put_dialogues(writer.transaction, keys, heads[part], lines),
        )
        # Only now do the dialogues that cite them keep them from being deleted.
        gone = texts(keys.entity(status["entity"]) for status in self._removed)
        batches.write_each(
            "removed entities", len(gone), _BATCH, lambda part, writer: writer.drop_if_unused(gone[part])
        )
        return [
            f"This store has a dialogue {one!r} that differs from the archive's. It stays as it is."
            for one in chain.from_iterable(differing)
        ]

    def _conflicts(self) -> list[Row]:
        database, facts = self._batches.database, self._staged.facts
        stored = stored_entities(database, texts(self._events))
        stored = stored.filter(stored["begins"].is_valid())
        if not len(stored):
            return []
        held = FactColumns.read(database, "edges_from", stored["key"].to_pylist())
        held, given = held[of_events(held, stored["key"])], facts[of_events(facts, stored["key"])]
        changed = {
            key
            for one, other in ((held, given), (given, held))
            for key in one.keys.take(one.rows[~among(one, other), SUBJECT]).to_pylist()
        }

        def differs(row: Row) -> bool:
            status = self._events[row["key"]]
            own = status["entity"].name, status["begins"], status["finishes"], bool(status["retired"])
            return row["key"] in changed or own != (row["name"], row["begins"], row["finishes"], row["retired"])

        return sorted(filter(differs, stored.to_pylist()), key=lambda row: row["key"])

    def _put_times(self, events: Sequence[Row], writer: KnowledgeWriter) -> None:
        rows = [{**status, "key": self._keys.entity(status["entity"])} for status in events]
        writer.transaction.write_table("set_times", pa.Table.from_pylist(rows, TIMES))
        writer.retire([Entity.from_record(status["entity"]) for status in events if status["retired"]])
