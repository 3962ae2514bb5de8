"""The formats, and which of them a file has."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from graphturn.loaders import archive, organization, triples
from graphturn.loaders.files import start_of
from graphturn.loaders.options import Options
from graphturn.loaders.records import Record


@dataclass(frozen=True)
class Format:
    """`recognises` gets the beginning of the file's text, which is empty for a file that is not text."""

    read: Callable[[Path, Options], Iterator[Record]]
    recognises: Callable[[Path, str], bool]
    read_together: Callable[[Sequence[Path], Options], Iterator[Record]] | None = None  # a folder's files, at once


# The first that recognises a file reads it, so the particular stand before the general.
FORMATS: dict[str, Format] = {
    "archive": Format(archive.read_archive, archive.recognises),
    "organization": Format(organization.read_organization, organization.recognises),
    "triples": Format(triples.read_triples, triples.recognises),
}


def detect(path: Path) -> str | None:
    start = start_of(path)
    return next((name for name, format in FORMATS.items() if format.recognises(path, start)), None)
