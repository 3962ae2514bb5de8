"""Moves whole sources into and out of a namespace."""

import dataclasses
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path

import graphturn_loaders as loaders
from graphturn.core import arguments
from graphturn.core.errors import GraphturnError
from graphturn.core.results import LoadReport
from graphturn.ingest.batches import Batches
from graphturn.ingest.exporting import export, format_for
from graphturn.ingest.joining import joined
from graphturn.ingest.loading import Load
from graphturn.ingest.lookup import Lookup
from graphturn.ingest.separating import Separation
from graphturn.ingest.snapshot import Snapshot
from graphturn.ingest.sources import Origin, Source
from graphturn.ingest.staging import Progress, Staged
from graphturn.ingest.stored_events import StoredEvents
from graphturn.ingest.writer import write_knowledge
from graphturn.store import files_in_use
from graphturn.store.database import Database
from graphturn.store.keys import Keys
from graphturn_loaders.archive import HEADER, records_of
from graphturn_loaders.options import Options
from graphturn_loaders.records import Archived, Detected, Notice
from graphturn_loaders.selection import select

Loadable = str | PathLike[str] | Iterable[loaders.Record]


@dataclasses.dataclass(frozen=True)
class Transfer:
    database: Database
    keys: Keys
    zone: tzinfo
    lookup: Lookup

    def load(
        self,
        path: Loadable,
        options: Options,
        *,
        source: str | None,
        replace: bool,
        strict: bool,
        dry_run: bool,
        progress: Progress,
    ) -> LoadReport:
        origin = Origin(path) if isinstance(path, str | PathLike) and not loaders.is_address(path) else None
        stage = partial(self._staged, path, options, origin, replace=replace, strict=strict, progress=progress)
        chosen, *others = self._sources(path, origin, source)
        staged = stage(chosen)
        while origin and others and chosen.is_another_file(origin, staged, replace=replace):
            if replace:
                raise GraphturnError(
                    f"{path} has little or nothing in common with the source {chosen.name}, which replace would "
                    f"erase. Nothing was changed. To keep both, give source={others[0].name!r} (--source). "
                    f"To replace it all the same, give source={chosen.name!r}."
                )
            taken, (chosen, *others) = chosen.name, others
            staged = stage(chosen)
            staged.warnings.append(f"The source {taken} is about other things, so this one is called {chosen.name}.")
        now = options.now or datetime.now(self.zone)
        load = Load(Batches(self.database, self.keys, self.zone, progress), staged, now, replace=replace)
        if dry_run:
            return load.preview()
        report = load.run()
        if origin and not staged.is_archive:
            chosen.note_origin(origin)
        return report

    def _sources(self, path: Loadable, origin: Origin | None, stated: str | None) -> list[Source]:
        """The source that the load is for, and those that it is for if that one turns out to be another file's."""
        if origin and stated is None:
            return origin.sources(self.database, self.keys)
        name = loaders.source_name(path) if isinstance(path, str | PathLike) else "records"
        return [Source(self.database, self.keys, name if stated is None else stated)]

    def _staged(
        self,
        path: Loadable,
        options: Options,
        origin: Origin | None,
        source: Source,
        *,
        replace: bool,
        strict: bool,
        progress: Progress,
    ) -> Staged:
        name = source.name
        stored = StoredEvents(self.lookup.knowledge, name, replaces=replace)
        options = dataclasses.replace(options, source=name, replaces=replace, loaded=stored.occurrences)
        if isinstance(path, str | PathLike):
            records = loaders.read_whole(path, options)
        elif options.mapping:
            raise GraphturnError("A mapping says how to read a table or a Neo4j graph. Leave it out for records.")
        else:
            records = iter(arguments.iterable(path, "path"))
        is_archive, records = _looked_at(records)
        # A program's ids are taken at their word, and an archive's were settled when they were first loaded.
        if origin and not is_archive:
            is_same_file = source.origin == origin.digest and origin.path.is_file()
            records = Separation(self.lookup, source, is_refresh=replace or is_same_file).records(records)
        records = select(records, options.subset)
        staged = Staged(stored, self.keys, self.zone, strict=strict, is_archive=is_archive)
        staged.read(records if is_archive else joined(records, self.lookup), progress)
        if replace and not len(staged.entities) and staged.skipped:
            raise GraphturnError(
                f"Nothing could be read from {name}, so replace would erase all that it gave before. "
                f"{staged.skipped[0]}. Mend the file. To erase the source, "
                f"call load([], source={name!r}, replace=True)."
            )
        return staged

    def export(self, path: str | PathLike[str], format: str | None, now: datetime, progress: Progress) -> None:
        if not isinstance(path, str | PathLike) or not str(path).strip():
            raise GraphturnError(f"path is {path!r:.80}. Name the file to write.")
        file = Path(path).expanduser()
        if file.resolve() in files_in_use():
            raise GraphturnError(f"{file} is a store, and an export would overwrite it. Name another file.")
        work = partial(export, path=file.resolve(), format=format_for(file, format), now=now, progress=progress)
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
