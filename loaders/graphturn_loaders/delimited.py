"""Text whose cells are parted by tabs, bars, semicolons or commas."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import MAX_LINE, open_text, position, too_long
from graphturn_loaders.records import Position
from graphturn_loaders.sheets import BLANKS, Row, Sheet, tidy

MOST_LINES_IN_A_ROW = 10_000
_SEPARATORS = "\t|;,"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\t|;,]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*(?:""[^"]*)*"')
_FENCE = re.compile(r"```\w*")  # round text that was copied from a chat or a README
_SNIFFED_ROWS = 200
_ROWS_A_POSITION = 5_000


class Dialect(NamedTuple):
    separator: str
    width: int = 0  # how many cells most rows have
    share: float = 0  # of the rows, how many have that many
    keeps_quotes: bool = False  # whether `"Heroes"` is a name with quotes in it, unless the row says otherwise
    has_quoting: bool = True  # if not, every quotation mark is text


class Lines:
    """A file's lines, with a look at those that follow."""

    def __init__(self, file: TextIO, path: Path) -> None:
        self._file, self._path = file, path
        self._seen: deque[str] = deque()
        self.number = 0  # of the last line taken

    def take(self) -> str:
        """Empty at the end of the file."""
        line = self._seen.popleft() if self._seen else self._read()
        self.number += bool(line)
        return line

    def skip(self, count: int) -> None:
        for _ in range(count):
            self.take()

    def ahead(self) -> Iterator[str]:
        yield from tuple(self._seen)
        while line := self._read():
            self._seen.append(line)
            yield line

    def take_block(self, size: int) -> str:
        """Whole lines of about `size` characters in all, parted by line feeds, and ending in one."""
        text = "".join([*self._seen, self._file.read(size), self._file.readline(MAX_LINE + 1)])
        self._seen.clear()
        text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        text += "\n" if text and not text.endswith("\n") else ""
        self.number += text.count("\n")
        if len(text) - text.rfind("\n", 0, -1) - 1 > MAX_LINE:
            raise too_long(self._path, self.number)
        return tidy(text)

    def check_row(self, number: int, more: int) -> None:
        """For the row that starts on line `number`, and has `more` lines after that one."""
        if more >= MOST_LINES_IN_A_ROW:
            raise GraphturnError(
                f"{self._path}, line {number} begins a row of over {MOST_LINES_IN_A_ROW:,} lines or {MAX_LINE:,} "
                "characters. Shorten its quoted cell, or close the quote where the cell ends."
            )

    def _read(self) -> str:
        line = self._file.readline(MAX_LINE + 1)
        if len(line) > MAX_LINE:
            raise too_long(self._path, self.number + len(self._seen) + 1)
        return line and tidy(line.rstrip("\r\n")) + "\n"


class Delimited(Sheet):
    def __init__(self, path: Path, dialect: Dialect) -> None:
        super().__init__(path)
        self.dialect = dialect

    def read(self) -> Iterator[Row | Position]:
        with open_text(self.path) as file:
            for count, row in enumerate(rows_of(Lines(file, self.path), self.dialect), 1):
                yield row
                if count % _ROWS_A_POSITION == 0:
                    yield position(file)


def sniff(path: Path, start: str, separator: str | None = None) -> Dialect:
    """The separator that gives the most rows one width. A file that has none is one column."""
    declared = _SEPARATOR_LINE.fullmatch(re.split("[\r\n]", start, maxsplit=1)[0].strip(" "))
    stated = separator or (declared and declared[1])
    found = []
    for mark in stated or _SEPARATORS:
        widths = Counter(islice(_widths(path, mark, len(start.splitlines())), _SNIFFED_ROWS))
        width = max(widths.keys() - {1}, key=lambda width: (widths[width], width == 3, width), default=1)
        share = widths[width] / max(widths.total(), 1)
        # In a file that omits its empty last cells, every row still has the separator.
        found.append((share + 1 - widths[1] / max(widths.total(), 1) if width > 1 else 0, Dialect(mark, width, share)))
    score, best = max(found, key=lambda one: (one[0], one[1].width > 2))
    return best if stated or score > 0.5 else Dialect("\t" if best.separator != "\t" else "\v", 1, 1)


def _widths(path: Path, separator: str, most_lines: int) -> Iterator[int]:
    """Of the rows that begin on the first lines. A quoted cell is read to its end, which may be far beyond them."""
    with open_text(path) as file:
        lines = Lines(file, path)
        while lines.number < most_lines and (line := lines.take()):
            row, more = split_row(lines.number, line, lines.ahead(), Dialect(separator))
            lines.skip(more)
            if row:
                yield len(row.cells)


def rows_of(lines: Lines, dialect: Dialect) -> Iterator[Row]:
    while line := lines.take():
        row, more = split_row(lines.number, line, lines.ahead(), dialect)
        lines.check_row(lines.number, more)
        lines.skip(more)
        if row:
            yield row


def split_row(number: int, line: str, ahead: Iterator[str], dialect: Dialect) -> tuple[Row | None, int]:
    """The row that starts on this line, unless it is empty, and how many more lines belong to it."""
    cells, more, fault = [cell.strip(BLANKS) for cell in line.split(dialect.separator)], 0, None
    if dialect.has_quoting and '"' in line:
        cells, more, fault = _unquoted(line, cells, ahead, dialect)
    is_mark = _FENCE.fullmatch(line.strip()) or (number == 1 and _SEPARATOR_LINE.fullmatch(line.strip(" \n")))
    return Row(number, cells, fault) if any(cells) and not is_mark else None, more


def _unquoted(line: str, bare: list[str], ahead: Iterator[str], dialect: Dialect) -> tuple[list[str], int, str | None]:
    """A quote that opens and never closes must not swallow the rows after it."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    separator, fits = dialect.separator, len(bare) == dialect.width
    seldom_quoted, width = separator in "\t|", dialect.width or len(bare)
    if dialect.keeps_quotes and fits:
        quoted = [cell for cell in bare if _QUOTED.fullmatch(cell)]
        if quoted and len(quoted) < sum(map(bool, bare)) and not any('""' in cell[1:-1] for cell in quoted):
            return bare, 0, None
    taken: list[str] = []
    ran_on = False

    def following() -> Iterator[str]:
        nonlocal ran_on
        ran_on = True
        for one in ahead:  # until the cell ends, or passes the reader's limit
            taken.append(one)
            yield one

    try:
        cells = next(csv.reader(chain([line], following()), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        if sum(map(len, taken)) >= MAX_LINE - len(line) and not _are_rows(taken, separator, width):
            return bare, max(len(taken), MOST_LINES_IN_A_ROW), None
        if ran_on:
            return bare, 0, None if seldom_quoted else "a quote opens and is not closed"
        if fits and not any(map(_QUOTED.fullmatch, bare)):
            return bare, 0, None
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    if taken and seldom_quoted and all(one.count(separator) + 1 == width for one in (line, *taken)):
        return bare, 0, None
    if seldom_quoted and len(taken) >= MOST_LINES_IN_A_ROW and _are_rows(taken, separator, width):
        return bare, 0, None
    if taken and dialect.width and any(cells[dialect.width :]):
        return bare, 0, "a quote opens and is not closed"
    return [cell.strip(BLANKS) for cell in cells], len(taken), None


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    return sum(line.count(separator) + 1 == width for line in lines) > len(lines) / 2
