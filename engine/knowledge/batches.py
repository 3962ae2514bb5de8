"""The transactions of one load."""

from collections.abc import Callable, Iterator
from datetime import tzinfo

from graphturn.knowledge.staging import Progress
from graphturn.knowledge.writer import KnowledgeWriter, write_knowledge
from graphturn.store.database import Database, T
from graphturn.store.keys import Keys


class Batches:
    def __init__(self, database: Database, keys: Keys, zone: tzinfo, progress: Progress) -> None:
        self.database, self.keys, self.zone, self.progress = database, keys, zone, progress
        self._revision = 0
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

    def write(self, work: Callable[[KnowledgeWriter], T]) -> T:
        def tracked(writer: KnowledgeWriter) -> tuple[int, T]:
            if not self._revision:
                self.fresh = writer.revision == 1
            elif writer.revision != self._revision + 1:
                self.fresh, self.disturbed = False, True
            return writer.revision, work(writer)

        self._revision, result = write_knowledge(self.database, self.keys, self.zone, tracked)
        return result
