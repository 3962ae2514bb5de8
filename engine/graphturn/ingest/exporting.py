"""Writes a namespace to a file: whole as an archive, or its triples, or its calendar."""

import bz2
import csv
import gzip
import lzma
import os
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TextIO, TypeVar

from graphturn.core.errors import GraphturnError
from graphturn.ingest.events import origins
from graphturn.ingest.snapshot import Snapshot
from graphturn.ingest.staging import Progress
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.dialogue_archive import dialogue_lines
from graphturn.store.knowledge import KnowledgeReader
from graphturn_loaders.archive import write_archive
from graphturn_loaders.files import plain_name
from graphturn_loaders.formulas import HEADER, guarded
from graphturn_loaders.ics_writer import write_ics
from graphturn_loaders.records import EventRecord

T = TypeVar("T")

EXPORT_FORMATS = ("archive", "triples", "ics")

_BY_SUFFIX = {".ics": "ics", ".ical": "ics", ".tsv": "triples", ".csv": "triples", ".txt": "triples"}
_NOT_WRITTEN = (".nt", ".nq", ".ttl", ".rdf", ".xml", ".xlsx", ".zip", ".graph")
_COMPRESSORS: dict[str, Callable[..., Any]] = {
    ".gz": partial(gzip.open, compresslevel=4),
    ".bz2": bz2.open,
    ".xz": partial(lzma.open, preset=1),
}
_STORE_MARK = b"LBUG"


def format_for(path: Path, format: str | None) -> str:
    suffix = plain_name(path).suffix
    if format is None and suffix in _NOT_WRITTEN:
        raise GraphturnError(
            f"{path} cannot be written: there is no export as {suffix}. Name a .jsonl file for the whole archive, "
            "a .tsv or .csv file for triples, or an .ics file for the calendar."
        )
    if format not in (None, *EXPORT_FORMATS):
        raise GraphturnError(f"There is no export format {format!r}. Use one of: {', '.join(EXPORT_FORMATS)}.")
    return format or _BY_SUFFIX.get(suffix, "archive")


def export(writer: KnowledgeWriter, path: Path, format: str, now: datetime, progress: Progress) -> None:
    """It changes nothing. It holds the writer's lock so that the knowledge is of one moment."""
    read = writer.read
    if not writer.names.parts and path.is_file() and path.stat().st_size:
        raise GraphturnError(
            f"The namespace {read.keys.namespace!r} holds no knowledge, so {path} is not overwritten with it. "
            "Check the namespace, or name a new file."
        )
    with _replacing(path) as file:
        if format == "ics":
            _write_calendar(read, file)
            return
        snapshot = Snapshot(read.reader, read.keys)
        if format == "archive":
            knowledge = _counted(snapshot.lines(), len(snapshot.entities) + len(snapshot.facts), progress)
            write_archive(chain(knowledge, dialogue_lines(read.reader, read.keys)), file)
        else:
            rows = csv.writer(file, delimiter="," if plain_name(path).suffix == ".csv" else "\t", lineterminator="\r\n")
            rows.writerow(HEADER)
            triples = _counted(snapshot.triples(now), len(snapshot.facts), progress)
            rows.writerows(map(guarded, triple) for triple in triples)


def _counted(items: Iterable[T], total: int, progress: Progress) -> Iterator[T]:
    for count, item in enumerate(items):
        if count % 20_000 == 0:
            progress("writing", min(count, total), total)
        yield item
    progress("writing", total, total)


def _write_calendar(read: KnowledgeReader, file: TextIO) -> None:
    entries, events = read.calendar(None), []
    versions = origins(read, [event for event, _ in entries])
    for event, facts in entries:
        group = next((fact.object for fact in facts if fact.relation == "group"), None)
        room, organizer, owner = (one.to_record() if one else None for one in (event.room, event.organizer, group))
        attendees = tuple(person.to_record() for person in event.attendees)
        fields = event.id, event.name, event.start, event.end, room, organizer, attendees, owner
        events.append(EventRecord(*fields, transparent=event.transparent, origin=versions.get(event.id)))
    people = list({person for event, _ in entries for person in event.attendees})
    addresses = zip(people, read.neighbours(people, outgoing=True, relation="email"), strict=True)
    write_ics(events, file, {person.to_record(): facts[0].object.name for person, (facts, _) in addresses if facts})


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    """The file appears whole or not at all, so a failed export leaves the last one."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        if path.exists() and not path.is_file():
            raise GraphturnError(f"{path} is not a plain file. Name the file to write.")
        if path.exists():
            with path.open("rb") as existing:
                if existing.read(len(_STORE_MARK)) == _STORE_MARK:
                    raise GraphturnError(f"{path} is a store, and an export would overwrite it. Name another file.")
        with _COMPRESSORS.get(path.suffix.lower(), open)(draft, "wt", encoding="utf-8", newline="") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            yield file
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        raise GraphturnError(
            f"{path} cannot be written: {error.strerror}. Name a file in a folder that exists and has room."
        ) from error
    finally:
        if draft.exists():
            draft.unlink()
