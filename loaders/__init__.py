"""File readers. They yield records, import nothing from the engine and know no database."""

from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path

from graphturn.loaders.errors import GraphturnError
from graphturn.loaders.files import COMPRESSED_SUFFIXES, open_text
from graphturn.loaders.options import Options
from graphturn.loaders.organization import read_organization
from graphturn.loaders.records import EntityRecord, EventRecord, FactRecord, Notice, Record, Skipped
from graphturn.loaders.subset import Subset
from graphturn.loaders.triples import read_triples

__all__ = ["FORMATS", "EntityRecord", "EventRecord", "FactRecord", "Notice", "Record", "Skipped", "Subset", "read"]

FORMATS: dict[str, Callable[[Path], Iterator[Record]]] = {"organization": read_organization, "triples": read_triples}


def source_name(path: str | PathLike[str]) -> str:
    return Path(path).resolve().name


def read(path: str | PathLike[str], options: Options | None = None) -> Iterator[Record]:
    """The records of a file, or of every file in a folder. The format is detected from name and content."""
    options = options or Options()
    path, format = Path(path).expanduser(), options.format
    if format is not None and format not in FORMATS:
        raise GraphturnError(f"There is no format {format!r}. Use one of: {', '.join(FORMATS)}.")
    if not path.is_dir():
        yield from FORMATS[format or _detect(path)](path)
        return
    found = [file for file in sorted(path.iterdir()) if not file.name.startswith(".")]
    if not found:
        raise GraphturnError(f"The folder {path} is empty. Name a folder with files to load.")
    for file in found:
        yield from read(file, options)


def _detect(path: Path) -> str:
    plain = path.with_suffix("") if path.suffix.lower() in COMPRESSED_SUFFIXES else path
    with open_text(path) as file:
        start = "".join(file.read(200).split())
    return "organization" if plain.suffix.lower() == ".json" or start.startswith('{"') else "triples"
