"""Moves whole sources into and out of a namespace."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import tzinfo
from os import PathLike
from pathlib import Path

from graphturn import arguments, loaders
from graphturn.errors import GraphturnError
from graphturn.knowledge.joining import joined
from graphturn.knowledge.loading import Load, Progress, counted
from graphturn.knowledge.lookup import Lookup
from graphturn.knowledge.staging import Staged, check_text
from graphturn.loaders.options import Options
from graphturn.results import LoadReport
from graphturn.store.database import Database
from graphturn.store.keys import Keys


@dataclass(frozen=True)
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
        if isinstance(path, str | PathLike):
            records, name = loaders.read(path, options), loaders.source_name(path)
        else:
            records, name = iter(arguments.iterable(path, "path")), "records"
        name = name if source is None else check_text(source, "source")
        staged = Staged(counted(joined(records, self.lookup), progress), name, self.zone)
        if strict and staged.skipped:
            raise GraphturnError(f"{staged.skipped[0]}. Mend that row, or load without strict to skip it.")
        if dry_run:
            counts = len(staged.entities), staged.fact_count, len(staged.events)
            return LoadReport(name, *counts, tuple(staged.skipped), tuple(staged.warnings), tuple(staged.detected))
        return Load(self.database, self.keys, self.zone, staged, name, progress).run(replace=replace)

    def export(self, path: str | PathLike[str], format: str | None) -> None:
        raise NotImplementedError(Path(path))
