"""File readers. They yield records, import nothing from the engine and know no database."""

import re
from collections.abc import Iterator
from os import PathLike
from os.path import normpath
from pathlib import Path

from graphturn_loaders.databases import URL, read_url
from graphturn_loaders.dates import ORDERS
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import start_of
from graphturn_loaders.folders import read_folder, read_zip
from graphturn_loaders.formats import FORMATS, check_mapping, detect
from graphturn_loaders.options import Options
from graphturn_loaders.records import EntityRecord, EventRecord, FactRecord, Notice, Record, Skipped, one_by_one
from graphturn_loaders.selection import select
from graphturn_loaders.subset import Subset
from graphturn_loaders.wholeness import if_whole
from graphturn_loaders.workbooks import is_workbook
from graphturn_loaders.zips import is_zip

__all__ = ["EntityRecord", "EventRecord", "FactRecord", "Notice", "Record", "Skipped", "Subset"]

_NEO4J = re.compile(r"((?:neo4j|bolt)(?:\+ss?c?)?://)(?:.*@)?(.*)", re.IGNORECASE)
_WEB = re.compile(r"(https?|webcal|ftp)://", re.IGNORECASE)


def is_address(path: str | PathLike[str]) -> bool:
    """Whether it names a Neo4j server or another database."""
    return isinstance(path, str) and bool(_NEO4J.fullmatch(path) or (URL.fullmatch(path) and not _WEB.match(path)))


def source_name(path: str | PathLike[str]) -> str:
    """A file's name, or an address without the password that it may hold."""
    if is_address(path):
        return (_NEO4J if _NEO4J.fullmatch(str(path)) else URL).sub(r"\1\2", str(path), 1).rstrip("/")
    # A link keeps its own name, since it may point at a new file each day.
    return Path(normpath(Path(path).expanduser().absolute())).name


def read(path: str | PathLike[str], options: Options | None = None) -> Iterator[Record]:
    """The records of a file, a folder, a database or a Neo4j graph. The format is detected from name and content."""
    options = options or Options()
    yield from one_by_one(select(read_whole(path, options), options.subset))


def read_whole(path: str | PathLike[str], options: Options) -> Iterator[Record]:
    """The records before the subset is cut out of them."""
    if options.format is not None and options.format not in FORMATS:
        raise GraphturnError(f"There is no format {options.format!r}. Use one of: {', '.join(FORMATS)}.")
    if options.dates not in (None, *ORDERS):
        raise GraphturnError(
            f'dates= (--dates) is {options.dates!r}. Use "dmy" for day first, or "mdy" for month first.'
        )
    yield from _records(path, options)


def _records(path: str | PathLike[str], options: Options) -> Iterator[Record]:
    if isinstance(path, str) and _NEO4J.fullmatch(path):
        from graphturn_loaders.neo4j_graph import read_neo4j

        return read_neo4j(str(path), source_name(path), options)
    if is_address(path):
        return read_url(str(path), source_name(path), options)
    if _WEB.match(str(path)):
        raise GraphturnError(f"{path} is a web address, and nothing is fetched. Download the file, and load that.")
    path = Path(path).expanduser()
    if path.is_dir():
        return read_folder(path, options)
    if path.resolve() in options.in_use:
        raise GraphturnError(f"{path} is an open store. To copy its graph, export it, and load the export.")
    if path.exists() and not path.is_file():
        raise GraphturnError(f"{path} is a pipe or a device, and a load reads more than once. Save it as a file.")
    if is_zip(path) and not is_workbook(path):
        return read_zip(path, options)
    if name := options.format or detect(path):
        check_mapping(path, name, options)
        return if_whole(FORMATS[name].read(path, options), {path: name}, options)
    raise GraphturnError(
        f"{path} does not hold triples, a table or another known format: it starts with "
        f"{start_of(path).strip().splitlines()[0][:60]!r}. Write one fact a line, as subject|relation|object, "
        f"or give format= (--format) one of: {', '.join(FORMATS)}."
    )
