"""The transactions of one load."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import tzinfo

from graphturn.knowledge.staging import Progress
from graphturn.knowledge.writer import KnowledgeWriter
from graphturn.store.database import Database, T, Transaction
from graphturn.store.keys import Keys


class Batches:
    def __init__(self, database: Database, keys: Keys, zone: tzinfo, progress: Progress) -> None:
        self.database, self.keys, self.zone, self.progress = database, keys, zone, progress
        self._revision, self._noting = 0, threading.Lock()
        # Whether the namespace was new, and whether anybody else has written to it since the first batch. While
        # nobody has, what the load has learnt of the store still holds.
        self.fresh, self.disturbed = False, False

    def slices(self, step: str, total: int, size: int | None = None) -> Iterator[slice]:
        size = min(size or total, self.database.batch_size) or 1
        for start in range(0, total, size):
            self.progress(step, start, total)
            yield slice(start, min(start + size, total))
        if total:
            self.progress(step, total, total)

    def write(
        self, work: Callable[[KnowledgeWriter], T], first: Callable[[Transaction], None] = lambda transaction: None
    ) -> T:
        """`first` runs before the namespace is locked, so it can overlap with another thread's batch."""
        with ExitStack() as noting:

            def attempt(transaction: Transaction) -> tuple[int, T]:
                noting.close()
                first(transaction)
                writer = KnowledgeWriter(transaction, self.keys, self.zone)
                noting.enter_context(self._noting)  # the batch before may not have noted its revision yet
                if not self._revision:
                    self.fresh = writer.revision == 1
                elif writer.revision != self._revision + 1:
                    self.fresh, self.disturbed = False, True
                return writer.revision, writer.carry_out(work)

            self._revision, result = self.database.transact(attempt)
        return result
