"""File readers. They yield records, import nothing from the engine and know no database."""

import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from graphturn.loaders.errors import GraphturnError
from graphturn.loaders.files import start_of
from graphturn.loaders.folders import read_folder
from graphturn.loaders.formats import FORMATS, detect
from graphturn.loaders.options import Options
from graphturn.loaders.records import EntityRecord, EventRecord, FactRecord, Notice, Record, Skipped
from graphturn.loaders.subset import Subset

__all__ = ["FORMATS", "EntityRecord", "EventRecord", "FactRecord", "Notice", "Record", "Skipped", "Subset", "read"]

_ADDRESS = re.compile(r"((?:neo4j|bolt)(?:\+ss?c?)?://)(?:.*@)?(.*)", re.IGNORECASE)


def is_address(path: str | PathLike[str]) -> bool:
    """Whether it names a Neo4j server."""
    return isinstance(path, str) and bool(_ADDRESS.fullmatch(path))


def source_name(path: str | PathLike[str]) -> str:
    """A file's name, or an address without the password that it may hold."""
    return _ADDRESS.sub(r"\1\2", str(path)).rstrip("/") if is_address(path) else Path(path).expanduser().resolve().name


def read(path: str | PathLike[str], options: Options | None = None) -> Iterator[Record]:
    """The records of a file, a folder or a Neo4j graph. The format is detected from name and content."""
    options = options or Options()
    if options.format is not None and options.format not in FORMATS:
        raise GraphturnError(f"There is no format {options.format!r}. Use one of: {', '.join(FORMATS)}.")
    yield from _records(path, options)


def _records(path: str | PathLike[str], options: Options) -> Iterator[Record]:
    """Each call reads the source anew."""
    if is_address(path):
        raise GraphturnError(f"{source_name(path)} is a server. Name a file or a folder.")
    if re.match(r"(https?|webcal|ftp)://", str(path), re.IGNORECASE):
        raise GraphturnError(f"{path} is a web address, and nothing is fetched. Download the file, and load that.")
    path = Path(path).expanduser()
    if path.is_dir():
        return read_folder(path, options)
    if name := options.format or detect(path):
        return FORMATS[name].read(path, options)
    if start := start_of(path).strip():
        raise GraphturnError(
            f"The format of {path} is not known: it starts with {start.splitlines()[0][:60]!r}. Write one fact a line, "
            f"as subject|relation|object, or give format= (--format) one of: {', '.join(FORMATS)}."
        )
    raise GraphturnError(f"{path} is not a text file. Save it as UTF-8 text, or a workbook as .xlsx.")
