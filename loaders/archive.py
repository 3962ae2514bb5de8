"""What `graphturn export` writes: a whole namespace, as JSON Lines."""

import re
from collections.abc import Iterator
from pathlib import Path

from graphturn.loaders.options import Options
from graphturn.loaders.records import Record

_FIRST_LINE = re.compile(r'\s*\{\s*"graphturn"\s*:\s*\d')


def recognises(path: Path, start: str) -> bool:
    """`start` is the beginning of the file's text."""
    return bool(_FIRST_LINE.match(start))


def read_archive(path: Path, options: Options) -> Iterator[Record]:
    yield from ()
