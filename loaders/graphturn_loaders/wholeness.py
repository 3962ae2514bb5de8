"""A load that replaces its source drops whatever it does not read, so each of its files must be whole."""

import csv
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from graphturn_loaders import suffixes
from graphturn_loaders.delimited import sniff
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import START, encoding_of, is_blank, numbered_lines, open_text, plain_name, start_of
from graphturn_loaders.formats import FORMATS, detect
from graphturn_loaders.options import Options
from graphturn_loaders.records import Detected, Notice, Position, Record, Skipped

_OF_DATA_OR_NOTES = (".txt", "")
_WEB_PAGE = re.compile(r"\s*<(!doctype html|html)", re.IGNORECASE)  # what a failed download leaves


def if_whole(records: Iterator[Record], formats: Mapping[Path, str | None], options: Options) -> Iterator[Record]:
    """The records, or an error before their end. `formats` has each file, with None for one that is left out."""
    if not options.replaces:
        yield from records
        return
    for path, format in formats.items():
        if fault := _fault_at_sight(path, format):
            raise _refusal(path, fault)
    skipped: dict[str, list[Skipped]] = defaultdict(list)
    for record in records:
        if isinstance(record, Skipped):
            skipped[record.file].append(record)
        yield record
    for path, format in formats.items():
        if format and (fault := _fault_of_rows(path, format, skipped[path.name], options)):
            raise _refusal(path, fault)


def _refusal(path: Path, fault: str) -> GraphturnError:
    return GraphturnError(
        f"{path} {fault}, so replace would erase what it gave before. Nothing was changed. Mend the file. To erase "
        "what it gave, take it out of its folder; to erase a whole source, call load([], source=NAME, replace=True)."
    )


def _fault_at_sight(path: Path, format: str | None) -> str | None:
    """A picture or a note has no known format either, but never gave anything."""
    if is_blank(path):
        return "is empty"
    suffix, is_text = plain_name(path).suffix, bool(encoding_of(path))
    if not format and suffix not in (*suffixes.DATA, *_OF_DATA_OR_NOTES):
        return None
    if is_text and _WEB_PAGE.match(start_of(path)):
        return "is a web page"
    if not format and not detect(path) and (suffix in suffixes.DATA or not is_text):
        return "has no known format"
    return None


def _fault_of_rows(path: Path, format: str, skipped: list[Skipped], options: Options) -> str | None:
    """A file of rows may stop anywhere. The other formats have a closing mark, which their readers ask for."""
    is_text = bool(encoding_of(path))
    is_table = is_text and plain_name(path).suffix in suffixes.TABLE
    if skipped and not _gives_something(path, format, options):
        return f"has no row that can be read ({skipped[0].place}: {skipped[0].reason})"
    if (is_text and _ends_in_bad_row(path, skipped)) or (is_table and _ends_in_short_row(path, format, options)):
        return "is cut short (its last row is incomplete, and has no line end)"
    return None


def _gives_something(path: Path, format: str, options: Options) -> bool:
    """The files of a folder are read together, so their records do not say which file gave them."""
    with suppress(GraphturnError):  # a folder's mapping may name the columns of its other files
        records = FORMATS[format].read(path, options)
        return any(not isinstance(record, Skipped | Notice | Detected | Position) for record in records)
    return True


def _ends_in_bad_row(path: Path, skipped: list[Skipped]) -> bool:
    """A JSON array that closes is whole, although a bad item may stand in its last line."""
    lines = [int(found[1]) for row in skipped if (found := re.fullmatch(r"line (\d+)", row.place))]
    return bool(lines) and max(lines) > _whole_lines(path) and _last_character(path) != "]"


def _ends_in_short_row(path: Path, format: str, options: Options) -> bool:
    """Where other rows leave their last cells out too, a short one says nothing."""
    if _last_character(path).isspace():
        return False
    separator = sniff(path, start_of(path)).separator
    with open_text(path) as file, suppress(csv.Error):
        *widths, last = map(len, csv.reader(file, delimiter=separator))
        if not widths:
            return not _gives_something(path, format, options)
        return last < min((width for width in widths if width > 1), default=0)
    return False


def _whole_lines(path: Path) -> int:
    with open_text(path) as file:
        return sum(line.endswith(("\n", "\r")) for _, line in numbered_lines(file, path))


def _last_character(path: Path) -> str:
    with open_text(path) as file:
        return "".join(deque(iter(partial(file.read, START), ""), maxlen=1))[-1:]
