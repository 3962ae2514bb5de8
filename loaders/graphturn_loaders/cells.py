"""Reads the values in a column's cells: the items of a list, and each in one spelling."""

import ast
import re
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from graphturn_loaders.amounts import amount_in
from graphturn_loaders.dates import looks_like_date
from graphturn_loaders.directory import EMAIL
from graphturn_loaders.headings import names_a_list
from graphturn_loaders.sheets import ITEMS, spelling_key
from graphturn_loaders.spelling import Spelling, day_in

_LONGEST_ITEM = 6  # words; what has more is prose
_MOST_CATEGORIES = 100
_BRACKETED = re.compile(r"""\[\s*(["'].*["']\s*)?\]""", re.DOTALL)
_SUFFIX = r"(?!\s*(?i:jr|sr|ii|iii|inc|ltd|llc|phd)\b)"
_NUMBER = re.compile(r"\W?[\d,. ]*\d,\d+(\.\d+)?(\s?\D{1,8})?")
_WHOLE = re.compile(r"\d+\.0")  # how pandas writes whole numbers in a column with a gap
_MARKS = {
    "|": r"\|",
    ";": r"(?<!&[lg]t)(?<!&amp)(?<!&#39)(?<!&quot)(?<!&nbsp);",
    "\n": r"\n",
    ",": rf",(?![^(]*\)){_SUFFIX}",
}


class Value(NamedTuple):
    text: str
    note: str | None = None  # what stood beside an amount, such as its year


class ExactColumn:
    """A database's. Its cells are what they say, and are lists only where it or the mapping says so."""

    def __init__(self, heading: str, relation: str, separator: str | None, spelling: Spelling | None) -> None:
        self.heading, self.relation, self.spelling = heading, relation, spelling
        self.marks = [separator] if separator else []
        self.values: Counter[str] = Counter()
        self._between = re.compile("|".join([ITEMS, *map(re.escape, self.marks)]))

    def read(self, cell: str, where: str) -> list[Value]:
        items = filter(None, map(str.strip, self._between.split(cell)))
        return [Value(self.spelling.plain(item, where) if self.spelling else item) for item in items]


class Column:
    def __init__(
        self, heading: str, relation: str, cells: Counter[str], separator: str | None, spelling: Spelling | None
    ) -> None:
        """`cells` counts what the column holds. `separator` is the mapping's, and "" where it says there is none."""
        self.heading, self.relation, self.spelling = heading, relation, spelling
        self.marks = [] if separator == "" else [separator] if separator else _separators(heading, relation, cells)
        patterns = [re.escape(separator)] if separator else [_MARKS.get(mark, mark) for mark in self.marks]
        self._between = re.compile("|".join([ITEMS, *patterns]))
        self.values: Counter[str] = Counter()
        for cell, count in cells.items():
            for item in self._items(cell):
                self.values[item] += count
        self._usual = self._usual_spellings()

    def read(self, cell: str, where: str) -> list[Value]:
        return [self._value(self._usual.get(item, item), where) for item in self._items(cell)]

    def _value(self, item: str, where: str) -> Value:
        if not self.spelling:
            return Value(item)
        amount = amount_in(item) if self.spelling.kind == "amount" else None
        return Value(self.spelling.plain(item, where), amount.note if amount else None)

    def _items(self, cell: str) -> list[str]:
        items = self._between.split(cell)
        if cell.startswith("[") and _BRACKETED.fullmatch(cell):  # a list, as pandas writes it
            with suppress(ValueError, SyntaxError, TypeError, RecursionError):
                items = [str(item) for item in ast.literal_eval(cell)]
        items = [" ".join(item.split()) for item in items]
        if self.relation == "email":
            items = [found for item in items for found in (len(item) <= 400 and EMAIL.findall(item)) or [item]]
        return [item for item in items if item]

    def _usual_spellings(self) -> dict[str, str]:
        """Among a few recurring values, "design" is "Design". Short ones stay, since "mW" is not "MW"."""
        if all(_WHOLE.fullmatch(one) for one in self.values):
            return {one: one.removesuffix(".0") for one in self.values}
        if all(one.lower() in ("true", "false") for one in self.values):
            return {one: one.lower() for one in self.values}
        kinds = self.relation in ("group", "office")
        if not kinds and len(self.values) > _MOST_CATEGORIES:
            return {}
        usual: dict[str, str] = {}
        ranked = sorted(self.values, key=lambda one: (-self.values[one], not one.isascii(), not one.istitle(), one))
        merged = {one: usual.setdefault(spelling_key(one), one) for one in ranked if kinds or len(one) > 3}
        return {one: other for one, other in merged.items() if one != other}


def _separators(heading: str, relation: str, cells: Collection[str]) -> list[str]:
    if relation in ("email", "phone"):
        return [
            mark for mark in (*_MARKS, " / ") if any(re.search(f"{_MARKS.get(mark, mark)}.{{6}}", one) for one in cells)
        ]
    if any(ITEMS in cell for cell in cells):  # the file marks its lists itself
        return []
    found: list[str] = []
    for mark, pattern in _MARKS.items():
        lists = [[item.strip() for item in re.split(pattern, cell)] for cell in cells if mark in cell[:2000]]
        lists = [items for items in lists if len(items) > 1]
        short = sum(all(len(item.split()) <= _LONGEST_ITEM for item in items) for items in lists)
        if not lists or (mark != "|" and short < 0.8 * len(lists)):
            continue
        if mark in "|;" or (not found and _are_items(heading, mark, lists, cells)):
            found.append(mark)
    return found[:1] if "|" in found else found


def _are_items(heading: str, mark: str, lists: list[list[str]], cells: Collection[str]) -> bool:
    """A comma also stands in "Oslo, Norway", "Berg, Tomas" and "1,200". Items of a list change places."""
    if any(
        _NUMBER.fullmatch(cell[:40]) or amount_in(cell) or looks_like_date(day_in(cell))
        for cell in cells
        if mark in cell
    ):
        return False
    if names_a_list(heading):
        return True
    later = {item for items in lists for item in items[1:]}
    leading = {items[0] for items in lists}
    alone = {cell for cell in cells if mark not in cell}
    return (
        bool(later & (leading | alone))
        and len(later & (leading | alone)) >= len(later) / 3
        and bool(leading & (later | alone))
    )
