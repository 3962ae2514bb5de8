"""Moves whole sources into and out of a namespace."""

import dataclasses
from collections.abc import Iterable, Iterator
from datetime import tzinfo
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path

from graphturn import arguments, loaders
from graphturn.errors import GraphturnError
from graphturn.knowledge.batches import Batches
from graphturn.knowledge.checks import check_text
from graphturn.knowledge.exporting import export, format_for
from graphturn.knowledge.joining import joined
from graphturn.knowledge.loading import Load
from graphturn.knowledge.lookup import Lookup
from graphturn.knowledge.snapshot import Snapshot
from graphturn.knowledge.staging import Progress, Staged
from graphturn.knowledge.stored_events import StoredEvents
from graphturn.knowledge.writer import write_knowledge
from graphturn.loaders.archive import HEADER, records_of
from graphturn.loaders.options import Options
from graphturn.loaders.records import Archived, Detected, Notice
from graphturn.loaders.selection import select
from graphturn.results import LoadReport
from graphturn.store import files_in_use
from graphturn.store.database import Database
from graphturn.store.keys import Keys


@dataclasses.dataclass(frozen=True)
class Transfer:
    database: Database
    keys: Keys
    zone: tzinfo
    lookup: Lookup

    def load(
        self,
        path: str | PathLike[str] | Iterable[loaders.Record],
        options: Options,
        *,
        source: str | None,
        replace: bool,
        strict: bool,
        dry_run: bool,
        progress: Progress,
    ) -> LoadReport:
        name = loaders.source_name(path) if isinstance(path, str | PathLike) else "records"
        name = check_text(name if source is None else source, "source")
        stored = StoredEvents(self.lookup.knowledge, name, replaces=replace)
        options = dataclasses.replace(options, replaces=replace, loaded=stored.occurrences)
        if isinstance(path, str | PathLike):
            file, records = path, loaders.read(path, options)
        elif options.mapping:
            raise GraphturnError("A mapping says how to read a table or a Neo4j graph. Leave it out for records.")
        else:
            file, records = None, select(iter(arguments.iterable(path, "path")), options.subset)
        is_archive, records = _looked_at(records)
        staged = Staged(stored, self.keys, self.zone, strict=strict, is_archive=is_archive)
        # An archive's people and rooms were joined when they were first loaded.
        staged.read(records if is_archive else joined(records, self.lookup, name if file else None), progress)
        if replace and not len(staged.entities) and staged.skipped:
            raise GraphturnError(
                f"Nothing could be read from {name}, so replace would erase all that it gave before. "
                f"{staged.skipped[0]}. Mend the file. To erase the source, "
                f"call load([], source={name!r}, replace=True)."
            )
        load = Load(Batches(self.database, self.keys, self.zone, progress), staged)
        return load.preview() if dry_run else load.run(replace=replace)

    def export(self, path: str | PathLike[str], format: str | None, progress: Progress) -> None:
        if not isinstance(path, str | PathLike) or not str(path).strip():
            raise GraphturnError(f"path is {path!r:.80}. Name the file to write.")
        file = Path(path).expanduser()
        if file.resolve() in files_in_use():
            raise GraphturnError(f"{file} is a store, and an export would overwrite it. Name another file.")
        work = partial(export, path=file.resolve(), format=format_for(file, format), progress=progress)
        write_knowledge(self.database, self.keys, self.zone, work)

    def knowledge(self) -> list[loaders.Record]:
        """Records that load as a copy of the namespace, without its dialogues."""
        snapshot = write_knowledge(
            self.database, self.keys, self.zone, lambda writer: Snapshot(writer.transaction, self.keys)
        )
        return [Archived(HEADER, {}), *(record for line in snapshot.lines() for record in records_of(*line))]


def _looked_at(records: Iterator[loaders.Record]) -> tuple[bool, Iterator[loaders.Record]]:
    """Whether they are an archive's, and the same records."""
    seen: list[loaders.Record] = []
    for record in records:
        seen.append(record)
        if not isinstance(record, Detected | Notice):
            break
    return any(isinstance(record, Archived) for record in seen), chain(seen, records)
