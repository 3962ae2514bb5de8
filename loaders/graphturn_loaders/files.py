"""Opens a file however it was saved: compressed or not, in UTF-8, UTF-16 or Windows-1252."""

import codecs
import io
import lzma
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, AnyStr, TextIO
from weakref import WeakKeyDictionary

from isal.igzip_lib import IsalError
from xopen import xopen

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.records import Position, Record

if sys.version_info >= (3, 14):
    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError

COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz")
MAX_LINE = 1 << 24  # characters; Wikidata's largest entities have about a quarter of this
START = 1 << 16  # characters
_SAMPLE = 1 << 15
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL = re.compile(rb"[\x01-\x08]")
_HIGH_BYTES = re.compile(rb"[\x80-\xff]{4,}(?=[\0-\x7f])")
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")
_ON_DISK: WeakKeyDictionary[IO[Any], IO[bytes]] = WeakKeyDictionary()


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252"), error.end


codecs.register_error("graphturn.cp1252", _as_windows_1252)


def plain_name(path: Path) -> Path:
    """The name in lower case, without a suffix of compression."""
    name = Path(path.name.lower())
    return name.with_suffix("") if name.suffix in COMPRESSED_SUFFIXES else name


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """The content, decompressed if its first bytes say so."""
    try:
        with (
            path.open("rb") as named,  # xopen believes a name, but a browser may unpack a .gz and keep its name
            os.fdopen(named.fileno(), "rb", closefd=False) as on_disk,
            xopen(on_disk, "rb", threads=0) as file,
        ):
            if file is not on_disk:
                _ON_DISK[file] = on_disk
            yield file
    except FileNotFoundError:
        raise GraphturnError(f"There is no file {path}. Check the path.") from None
    except (OSError, EOFError, IsalError, lzma.LZMAError, ZstdError) as error:  # type: ignore[misc]
        raise GraphturnError(f"{path} cannot be read: {error}. Check that it is whole and readable.") from error


def encoding_of(path: Path) -> str | None:
    """None for a file that is not text."""
    with open_bytes(path) as file:
        sample = file.read(_SAMPLE)
    for mark, encoding in _MARKS.items():
        if sample.startswith(mark):
            return encoding
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(len(sample) // 4, 20 * min(even, odd), 3):
        return "utf-16-be" if even > odd else "utf-16-le"
    is_rdf = sample.startswith((b"<http", b"@prefix", b"@base", b"_:"))  # its literals may hold any character
    if sample.startswith(b"%PDF") or ((even or odd) and _CONTROL.search(sample) and not is_rdf):
        return None
    # Western text has a foreign letter here and there. Whole words of them are in some other code page.
    valid = [not _NOT_UTF_8.search(run.decode(errors="surrogateescape")) for run in _HIGH_BYTES.findall(sample)]
    return None if valid.count(False) > valid.count(True) else "utf-8"


@contextmanager
def open_text(path: Path, *, raw: bool = False) -> Iterator[TextIO]:
    """Bytes that are not UTF-8 are read as Windows-1252, which is what Excel writes. Line ends are kept.

    With `raw`, such bytes wait for `mended`.
    """
    encoding = encoding_of(path)
    if encoding is None:
        raise GraphturnError(
            f"{path} is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8, or a workbook as .xlsx."
        )
    errors = ("surrogateescape" if raw else "graphturn.cp1252") if encoding.startswith("utf-8") else "strict"
    try:
        with open_bytes(path) as content, io.TextIOWrapper(content, encoding, errors, newline="") as file:
            _ON_DISK[file] = _ON_DISK.get(content, content)
            yield file
    except UnicodeError as error:
        raise GraphturnError(f"{path} has bytes that are not text ({error}). Save it as UTF-8.") from error


def mended(raw: str) -> str:
    return raw if raw.isascii() else raw.encode(errors="surrogateescape").decode(errors="graphturn.cp1252")


def start_of(path: Path) -> str:
    """The beginning of the text, by which a format is recognised."""
    with open_text(path) as file:
        return file.read(START)


def is_blank(path: Path) -> bool:
    return path.is_file() and bool(encoding_of(path)) and not start_of(path).strip()


def position(file: IO[Any]) -> Position:
    """How many bytes of the file on disk have been read, for what `open_bytes` or `open_text` gave."""
    on_disk = _ON_DISK.get(file, file)
    return Position(on_disk.tell(), os.fstat(on_disk.fileno()).st_size)


def in_turn(parts: Sequence[tuple[Sequence[Path], Iterator[Record]]]) -> Iterator[Record]:
    """The records that were read from several sets of files, with positions that run through all of them."""
    sizes = [sum(path.stat().st_size if path.is_file() else _SAMPLE for path in paths) for paths, _ in parts]
    done, total = 0, sum(sizes)
    for size, (_, records) in zip(sizes, parts, strict=True):
        for record in records:
            if isinstance(record, Position):
                record = Position(done + size * record.done // max(record.total, 1), total)
            yield record
        done += size
        if len(parts) > 1:
            yield Position(done, total)


def too_long(path: Path, number: int) -> GraphturnError:
    return GraphturnError(f"{path}, line {number} is longer than {MAX_LINE:,} characters. Write one record a line.")


def numbered_lines(file: IO[AnyStr], path: Path, first: int = 1) -> Iterator[tuple[int, AnyStr]]:
    """Each line with its number and its line end. No more than `MAX_LINE` of a line is ever held."""
    number, read = first, file.readline
    while line := read(MAX_LINE + 1):
        if len(line) > MAX_LINE:
            raise too_long(path, number)
        yield number, line
        number += 1
