"""Reads every file of a folder, and of the folders in it, as one source."""

import re
from collections import defaultdict
from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import in_turn
from graphturn_loaders.formats import FORMATS, check_mapping, detect
from graphturn_loaders.options import Options
from graphturn_loaders.records import Detected, Notice, Record
from graphturn_loaders.wholeness import if_whole
from graphturn_loaders.zips import unpacked

_HIDDEN = re.compile(
    r"\.|~\$|.*\.(db|sqlite3?)-(wal|shm|journal)$|(__MACOSX|_SUCCESS)$|(thumbs\.db|desktop\.ini)$", re.IGNORECASE
)
_NOT_DATA = re.compile(
    r"(readme|licen[cs]e|copying|notice|changelog)(\.\w+)?|.*\.(md|rst|ya?ml|toml|html?|py|sh|log|bak)", re.IGNORECASE
)


def read_folder(folder: Path, options: Options) -> Iterator[Record]:
    found = {file: None if _is_aside(file, options) else detect(file) for file in _files(folder, set())}
    if options.format:
        # A format that the user names is for the files that look like it, or for all where none does.
        same = {file for file, name in found.items() if name and FORMATS[name] == FORMATS[options.format]}
        chosen = same or {file for file in found if not _is_aside(file, options)}
        found = {file: options.format if file in chosen else None for file in found}
    if not any(found.values()):
        state = "holds no file of a known format" if found else "is empty"
        raise GraphturnError(f"The folder {folder} {state}. Name a folder with files to load.")

    if {"table", "triples", "sqlite"}.isdisjoint(found.values()):
        for file, name in found.items():
            check_mapping(file, name, options)
    if "archive" in found.values() and sum(map(bool, found.values())) > 1:
        archive = next(file for file, name in found.items() if name == "archive")
        raise GraphturnError(
            f"{folder} holds an archive among other files. Load {archive.name} on its own, or move it."
        )

    groups: dict[tuple[str, Path], list[Path]] = defaultdict(list)
    for file, name in found.items():
        if name:
            groups[name, folder if FORMATS[name].read_together else file].append(file)
        elif _is_aside(file, options):
            yield Detected(f"{file.relative_to(folder)}: not data")
        else:
            wanted = f"the format {options.format}" if options.format else "a known format"
            yield Notice(f"{file.relative_to(folder)} was left out: it does not have {wanted}.")

    records = in_turn([(files, FORMATS[name].read_all(files, options)) for (name, _), files in groups.items()])
    yield from if_whole(records, {file: name for file, name in found.items() if not _is_aside(file, options)}, options)


def read_zip(path: Path, options: Options) -> Iterator[Record]:
    with unpacked(path) as folder:
        try:
            yield from read_folder(folder, options)
        except GraphturnError as error:
            raise GraphturnError(str(error).replace(str(folder), str(path))) from error


def _files(folder: Path, entered: set[Path]) -> Iterator[Path]:
    """`entered` keeps a link from leading in a circle."""
    entered.add(folder.resolve())
    try:
        entries = sorted(entry for entry in folder.iterdir() if not _HIDDEN.match(entry.name))
    except OSError as error:
        raise GraphturnError(f"The folder {folder} cannot be read: {error.strerror}. Check its permissions.") from error
    for entry in entries:
        if not entry.is_dir():
            yield entry
        elif entry.resolve() not in entered:
            yield from _files(entry, entered)


def _is_aside(file: Path, options: Options) -> bool:
    mapping = options.mapping
    is_mapping = isinstance(mapping, str | PathLike) and Path(mapping).expanduser().resolve() == file.resolve()
    is_closed = file.resolve() in options.in_use or (file.exists() and not file.is_file())
    return is_mapping or is_closed or bool(_NOT_DATA.fullmatch(file.name))
