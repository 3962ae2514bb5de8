"""Writes the facts of a load that the store lacks."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphturn.core.errors import StoreError
from graphturn.ingest.batches import Batches
from graphturn.ingest.tallying import stored_profiles
from graphturn.ingest.writer import KnowledgeWriter, insert_edges
from graphturn.store.columns import FactColumns, measured
from graphturn.store.database import TooLargeError
from graphturn.store.tallies import profiles_of


class Insertion:
    def __init__(self, batches: Batches, entities: pa.Table) -> None:
        self._batches, self._entities = batches, entities
        self._is_cramped = False  # whether the server has lacked the memory for a batch that overlapped

    def run(self, facts: FactColumns, bare: NDArray[np.bool_] | None) -> None:
        """`bare` marks the entities that the load has made, and that have no facts yet."""
        batches, database = self._batches, self._batches.database

        def expect(writer: KnowledgeWriter) -> tuple[FactColumns, int]:
            writer.hubs.expect(facts, None if batches.disturbed else bare)
            return writer.hubs.last(facts) if database.remote else (facts, 0)

        ordered, plain = batches.write(expect)
        if len(ordered):
            ordered = replace(ordered.located(database), profiles=self._profiles(ordered, bare))
        # A server can take in one batch while it commits another. Hubs list their facts in order, so theirs wait.
        with ThreadPoolExecutor(2) as lanes:
            running: list[Future[None]] = []
            for part in batches.slices("facts", len(ordered), database.fact_batch_size):
                overlaps = part.stop < plain and not (batches.disturbed or self._is_cramped)
                while len(running) > overlaps:
                    running.pop(0).result()
                if overlaps:
                    running.append(lanes.submit(self._ahead, ordered, part))
                else:
                    batches.write_part("facts", part, partial(self._put, ordered))

    def _profiles(self, facts: FactColumns, bare: NDArray[np.bool_] | None) -> pa.Array:
        """An entity that this load has made is as it was staged. Only the others need to be looked up."""
        entities = self._entities
        staged = profiles_of(measured(entities.append_column("retired", pa.repeat(False, len(entities)))))
        asked = pa.array(facts.ends() if bare is None else facts.ends() & ~bare)
        return pc.replace_with_mask(staged, asked, stored_profiles(self._batches.database, facts.keys.filter(asked)))

    def _ahead(self, facts: FactColumns, part: slice) -> None:
        """Makes the edges before it has the lock, and keeps them only if nobody else has written meanwhile."""
        batches, own = self._batches, facts[part].compact()

        def confirm(writer: KnowledgeWriter) -> None:
            if batches.disturbed:
                raise StoreError("Somebody else has written.")
            writer.tallies.facts(own, +1)

        try:
            batches.write(confirm, partial(insert_edges, facts=own), divisible=True)
        except TooLargeError:
            self._is_cramped = True
        except StoreError:
            batches.fresh, batches.disturbed = False, True
        else:
            return
        batches.write_part("facts", part, partial(self._put, facts))

    def _put(self, all_facts: FactColumns, part: slice, writer: KnowledgeWriter) -> None:
        facts = all_facts[part]
        if self._batches.disturbed:
            # Somebody else may have added some of the facts, or removed one of their entities and so its address.
            ends = self._entities.filter(facts.ends()).drop_columns("described")
            writer.put_entity_table(ends.append_column("described", pa.repeat(False, len(ends))))
            facts = replace(facts, addresses=None, profiles=None)[~facts.compact().held(writer.transaction)]
        writer.insert_facts(facts, expected=True, last=True)
