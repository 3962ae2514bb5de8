"""The formats, and which of them a file has."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from graphturn_loaders import archive, calendars, databases, freebase, ics, imdb, organization, rdf, rows, wikidata
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import encoding_of, start_of
from graphturn_loaders.options import Options
from graphturn_loaders.records import Record


@dataclass(frozen=True)
class Format:
    """`recognises` gets the beginning of the file's text, which is empty for a file that is not text."""

    read: Callable[[Path, Options], Iterator[Record]]
    recognises: Callable[[Path, str], bool]
    read_together: Callable[[Sequence[Path], Options], Iterator[Record]] | None = None  # a folder's files, at once

    def read_all(self, paths: Sequence[Path], options: Options) -> Iterator[Record]:
        if self.read_together:
            return self.read_together(paths, options)
        return (record for path in paths for record in self.read(path, options))


# The first that recognises a file reads it, so the particular stand before the general.
FORMATS: dict[str, Format] = {
    "archive": Format(archive.read_archive, archive.recognises),
    "sqlite": Format(databases.read_sqlite, databases.recognises),
    "ics": Format(calendars.read_calendar, ics.recognises, calendars.read_calendars),
    "freebase": Format(freebase.read_freebase, freebase.recognises, freebase.read_freebase_files),
    "rdf": Format(rdf.read_rdf, rdf.recognises, rdf.read_rdf_files),
    "wikidata": Format(wikidata.read_wikidata, wikidata.recognises, wikidata.read_wikidata_files),
    "imdb": Format(imdb.read_imdb, imdb.recognises, imdb.read_imdb_files),
    "organization": Format(organization.read_organization, organization.recognises),
    # One reader, which tells the two apart by each sheet's content unless it is given the format.
    **dict.fromkeys(("table", "triples"), Format(rows.read_file, rows.recognises, rows.read_files)),
}


def detect(path: Path) -> str | None:
    start = start_of(path) if encoding_of(path) else ""
    return next((name for name, format in FORMATS.items() if format.recognises(path, start)), None)


def check_mapping(path: Path, format: str | None, options: Options) -> None:
    """A mapping that had no effect would let in what it was meant to leave out. A calendar has no columns."""
    if options.mapping and format not in (None, "table", "triples", "sqlite", "ics"):
        raise GraphturnError(
            f"{path} has the format {format}, and a mapping is for tables and Neo4j graphs. Leave the mapping out, "
            'choose facts with a subset, or read the file as a table with format="table" (--format).'
        )
