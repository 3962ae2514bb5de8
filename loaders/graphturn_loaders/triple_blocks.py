"""Big files of triples. Arrow splits the plain rows; any other row is read as it would be in a small file."""

from collections.abc import Iterator
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import csv

from graphturn_loaders.delimited import Delimited, Dialect, Lines, rows_of, split_row
from graphturn_loaders.files import open_text, position
from graphturn_loaders.records import FactBatch, Position
from graphturn_loaders.sheets import BLANKS, Row
from graphturn_loaders.triple_layout import Layout

BLOCK = 1 << 22  # characters
_OPENING_ROWS = 50  # a title and a header are among these


def read_blocks(sheet: Delimited, layout: Layout) -> Iterator[Row | FactBatch | Position]:
    with open_text(sheet.path) as file:
        reader = Lines(file, sheet.path)
        for row in rows_of(reader, sheet.dialect):
            yield row
            if row.number >= max(_OPENING_ROWS, layout.header.number if layout.header else 0):
                break
        while True:
            first = reader.number + 1
            if not (text := reader.take_block(BLOCK)):
                return
            yield from _block(text, first, reader, sheet.dialect, layout)
            yield position(file)


def _block(text: str, first: int, reader: Lines, dialect: Dialect, layout: Layout) -> Iterator[Row | FactBatch]:
    lines = pc.split_pattern(pa.array([text], pa.string()), "\n").flatten()[:-1]
    fitting, columns, plain = _split(text, lines, dialect, layout)
    batched = np.zeros(len(lines), bool)
    batched[fitting[plain]] = True

    others, resume = np.flatnonzero(~batched), 0
    for place, line in zip(others.tolist(), lines.take(others).to_pylist(), strict=True):
        if place < resume:
            continue
        following = (lines[later].as_py() + "\n" for later in range(place + 1, len(lines)))
        row, more = split_row(first + place, line + "\n", chain(following, reader.ahead()), dialect)
        reader.check_row(first + place, more)
        resume = place + 1 + more
        batched[place:resume] = False
        reader.skip(resume - len(lines))
        if row:
            yield row

    kept = batched[fitting]
    if kept.any():
        yield FactBatch(*(columns[place] if kept.all() else columns[place].filter(kept) for place in layout.places))


def _split(
    text: str, lines: pa.Array, dialect: Dialect, layout: Layout
) -> tuple[NDArray[np.intp], list[pa.Array], NDArray[np.bool_]]:
    """Which lines have the usual number of cells, their columns, and which of those need no closer look."""
    width = max(dialect.width, max(layout.places) + 1)
    fitting, columns = _columns(text, len(lines), dialect.separator, width)
    plain = np.ones(len(fitting), bool)
    if '"' in text:
        quoted = np.array([_flags(pc.match_substring(column, '"')) for column in columns])
        whole = _flags(pc.match_substring_regex(lines.take(fitting), _wholly_quoted(dialect.separator, width)))
        plain = ~quoted.any(axis=0) | whole
        columns = [pc.utf8_trim(pc.utf8_trim(column, '"'), BLANKS) for column in columns]
    for place, column in enumerate(columns):
        if place in layout.places or place not in layout.named:
            plain &= (pc.binary_length(column).to_numpy() > 0) == (place in layout.places)
    if layout.is_export:
        plain &= ~np.any([_flags(pc.match_substring_regex(column, "(^|;)'")) for column in columns], axis=0)
    relation = layout.places[1]
    if particular := [*layout.spellings, *([layout.header.cells[relation]] if layout.header else [])]:
        plain &= ~_flags(pc.is_in(columns[relation], pa.array(particular, pa.string())))
    return fitting, columns, plain


def _columns(text: str, count: int, separator: str, width: int) -> tuple[NDArray[np.intp], list[pa.Array]]:
    """Which of the `count` lines have `width` cells, and their columns. Quotes stay, so that no row runs on."""
    content, fits, names = text.encode(), np.ones(count, bool), list(map(str, range(width)))

    def skip(row: csv.InvalidRow) -> str:
        fits[row.number - 1] = False
        return "skip"

    table = csv.read_csv(
        pa.py_buffer(content),
        csv.ReadOptions(column_names=names, use_threads=False, block_size=len(content) + 1),  # threads number no rows
        csv.ParseOptions(delimiter=separator, quote_char=False, ignore_empty_lines=False, invalid_row_handler=skip),
        csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
    )
    return np.flatnonzero(fits), [pc.utf8_trim(column.combine_chunks(), BLANKS) for column in table.columns]


def _wholly_quoted(separator: str, width: int) -> str:
    """A row whose quotes only enclose cells. With bars or tabs, that must be every cell."""
    mark = f"\\x{{{ord(separator):x}}}"
    cell = f'"[^"{mark}]*"' if separator in "\t|" else f'(?:"[^"{mark}]*"|[^"{mark}]*)'
    return f"^{mark.join([cell] * width)}$"


def _flags(array: pa.Array) -> NDArray[np.bool_]:
    return np.asarray(array.to_numpy(zero_copy_only=False))
