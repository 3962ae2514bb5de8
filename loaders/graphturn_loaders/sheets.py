"""Rows of text cells, whether they come from delimited text, a workbook or JSON."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from graphturn_loaders.files import plain_name
from graphturn_loaders.records import Notice, Position, Skipped

SAMPLE = 2_000  # rows
_MOST_KEPT = 1_000_000  # cells
BLANKS = " \t\r\n\v\f\u2002\u2003\u2009\u200b\u202f\u3000\ufeff"
ITEMS = "\x1f"  # parts the items of a cell that its file gives as a list


class Row(NamedTuple):
    number: int
    cells: list[str]
    fault: str | None = None  # why it cannot be read

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    def filled(self) -> tuple[int, ...]:
        return tuple(place for place, cell in enumerate(self.cells) if cell)


class ForeignKey(NamedTuple):
    """By name. Without columns of the other table, it refers to that one's own key."""

    columns: tuple[str, ...]
    table: str
    other_columns: tuple[str, ...] = ()


class Sheet(ABC):
    keyed = False  # whether the first row is known to be the header
    name = ""  # within a file that can hold several
    hidden = False
    exact = False  # whether its cells are a database's values, which are taken as they are
    primary_key: tuple[str, ...] = ()
    foreign_keys: tuple[ForeignKey, ...] = ()
    _kept: list[Row | Position | Notice] | None = None

    def __init__(self, path: Path) -> None:
        self.path, self.label, self.title = path, path.name, path.name[: len(plain_name(path).stem)]

    @abstractmethod
    def read(self) -> Iterator[Row | Position | Notice]:
        """From the beginning at each call, without empty rows."""

    def items(self) -> Iterator[Row | Position | Notice]:
        """As `read`. A load passes over a table several times, so one that is not large is kept."""
        if self._kept is not None:
            yield from self._kept
            return
        kept, room = [], _MOST_KEPT
        for item in self.read():
            room -= len(item.cells) if isinstance(item, Row) else 0
            if room > 0:
                kept.append(item)
            yield item
        self._kept = kept if room > 0 else None

    def rows(self) -> Iterator[Row]:
        return (row for row in self.items() if isinstance(row, Row))

    @cached_property
    def sample(self) -> list[Row]:
        return [row for row in islice(self.rows(), SAMPLE) if not row.fault]

    def place(self, number: int) -> str:
        return f"line {number}"

    def where(self, number: int) -> str:
        return f"{self.path.name}, {self.place(number)}"

    def skipped(self, row: Row, reason: str) -> Skipped:
        return Skipped(self.path.name, self.place(row.number), reason)


def tidy(text: str) -> str:
    """One spelling for what looks the same: composed accents, plain spaces and no padding NULs."""
    text = text.replace("\0", "")
    return text if text.isascii() else unicodedata.normalize("NFC", text).replace("\xa0", " ")


def spelling_key(name: str) -> str:
    """Equal for "AURORA", "Aurora" and "aurora."."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")
