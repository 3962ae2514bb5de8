"""The transactions of one load."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from datetime import tzinfo
from functools import partial

from graphturn.ingest.staging import Progress
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.database import Database, T, TooLargeError, Transaction
from graphturn.store.keys import Keys

_REGROWTH = 32  # after a refusal, a batch that fits adds this share to the next; others may have held the memory


class Batches:
    def __init__(self, database: Database, keys: Keys, zone: tzinfo, progress: Progress) -> None:
        self.database, self.keys, self.zone, self.progress = database, keys, zone, progress
        self._revision, self._noting = 0, threading.Lock()
        # Whether the namespace was new, and whether anybody else has written to it since the first batch. While
        # nobody has, what the load has learnt of the store still holds.
        self.fresh, self.disturbed = False, False
        self._fitting: dict[str, int] = {}  # for each step that the store has refused, the rows to try next

    def slices(self, step: str, total: int, size: int | None = None) -> Iterator[slice]:
        size = min(size or total, self.database.batch_size) or 1
        for start in range(0, total, size):
            self.progress(step, start, total)
            yield slice(start, min(start + size, total))
        if total:
            self.progress(step, total, total)

    def write_each(self, step: str, total: int, size: int, work: Callable[[slice, KnowledgeWriter], T]) -> list[T]:
        """Writes `total` rows in batches of up to `size`, and returns the result of each."""
        return [result for part in self.slices(step, total, size) for result in self.write_part(step, part, work)]

    def write_part(self, step: str, part: slice, work: Callable[[slice, KnowledgeWriter], T]) -> list[T]:
        """In one batch, or in as many as the store's memory asks for."""
        results, start = [], part.start
        while start < part.stop:
            batch = slice(start, min(start + self._fitting.get(step, part.stop), part.stop))
            rows = batch.stop - start
            try:
                results.append(self.write(partial(self._within_means, step, partial(work, batch)), divisible=rows > 1))
            except TooLargeError:
                if rows == 1:
                    raise
                self._fitting[step] = rows // 2
                continue
            start = batch.stop
            if step in self._fitting:
                self._fitting[step] += rows // _REGROWTH + 1
        return results

    def _within_means(self, step: str, work: Callable[[KnowledgeWriter], T], writer: KnowledgeWriter) -> T:
        """A smaller batch would be no lighter if it merged as much of the name index."""
        writer.names.most_merged = min(writer.names.most_merged, self._fitting.get(step, writer.names.most_merged))
        return work(writer)

    def tidy(self) -> None:
        """The name index is right without this, and only larger."""
        with suppress(TooLargeError):
            self.write(lambda writer: writer.names.tidy(), divisible=True)

    def write(
        self,
        work: Callable[[KnowledgeWriter], T],
        first: Callable[[Transaction], None] = lambda transaction: None,
        *,
        divisible: bool = False,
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

            self._revision, result = self.database.transact(attempt, divisible=divisible)
        return result
