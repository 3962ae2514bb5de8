"""Opens a text file however it was saved: compressed or not, in UTF-8, UTF-16 or a legacy encoding."""

import bz2
import codecs
import gzip
import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TextIO, cast

from graphturn.loaders.errors import GraphturnError

COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz")
_SAMPLE = 1 << 20
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def _open_bytes(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        magic = file.read(6)
    if magic.startswith(b"\x1f\x8b"):
        return cast("IO[bytes]", gzip.open(path))
    if magic.startswith(b"BZh") and magic[4:] == b"1A":
        return bz2.open(path)
    return lzma.open(path) if magic == b"\xfd7zXZ\x00" else path.open("rb")


def _encoding(path: Path) -> str:
    with _open_bytes(path) as file:
        sample = file.read(_SAMPLE)
    for mark, encoding in _MARKS.items():
        if sample.startswith(mark):
            return encoding
    if b"\0" in sample:
        raise GraphturnError(f"{path} is not a text file. Save it as UTF-8 text.")
    try:
        codecs.getincrementaldecoder("utf-8")().decode(sample, final=len(sample) < _SAMPLE)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Without a byte-order mark, a file that is not UTF-8 is read as Windows-1252, which is what Excel writes."""
    try:
        with io.TextIOWrapper(_open_bytes(path), _encoding(path), newline="") as file:
            yield file
    except FileNotFoundError:
        raise GraphturnError(f"There is no file {path}. Check the path.") from None
    except UnicodeError as error:
        raise GraphturnError(f"{path} has bytes that are not text ({error}). Save it as UTF-8.") from error
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise GraphturnError(f"{path} cannot be read: {error}. Check that it is whole and readable.") from error
