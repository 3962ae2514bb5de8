"""Wikidata's times, each with its precision and its calendar."""

import re
from contextlib import suppress
from math import ceil
from typing import Any, NamedTuple

from graphturn_loaders import julian, terms
from graphturn_loaders.records import EntityRecord

Day = tuple[int, int, int]  # year, month and day; unlike a `date`, it can be BC

_MILLENNIUM, _CENTURY, _DECADE, _YEAR, _MONTH, _DAY = range(6, 12)
_ERAS = {_MILLENNIUM: (1_000, "millennium"), _CENTURY: (100, "century")}
_JULIAN = "Q1985786"
_TIMESTAMP = re.compile(r"([+-]?\d{1,16})-(0\d|1[0-2])-(\d\d)T", re.ASCII)
_MONTH_NAMES = "January February March April May June July August September October November December"


class Time(NamedTuple):
    """A month or a day of 0 is not known. The JSON has no year 0, so -44 is 44 BC."""

    year: int
    month: int
    day: int
    precision: int
    is_julian: bool

    @classmethod
    def of(cls, value: dict[str, Any]) -> "Time":
        if not (match := _TIMESTAMP.match(value["time"])):
            raise ValueError(value["time"])
        (year, month, day), precision = map(int, match.groups()), int(value["precision"])
        return cls(
            year=year,
            month=month if precision >= _MONTH else 0,
            day=day if precision >= _DAY and month else 0,
            precision=precision,
            is_julian=value.get("calendarmodel", "").endswith(_JULIAN),
        )

    @property
    def first_day(self) -> Day:
        """When its period begins, near enough to compare it with today."""
        if self.precision in _ERAS:
            length = _ERAS[self.precision][0]
            return (self.year - 1) // length * length + 1, 0, 0
        return self.year // 10 * 10 if self.precision == _DECADE else self.year, self.month, self.day

    def literal(self, *, is_rough: bool = False) -> EntityRecord:
        """No more exact than its precision."""
        about = "about " if is_rough or self.precision < _MILLENNIUM else ""
        era = " BC" if self.year < 0 else ""
        calendar = julian.MARK if self.is_julian and self.month else ""
        name = f"{about}{self._date() if self.month else self._years()}{era}{calendar}"
        with suppress(ValueError):
            julian.day_named(name)
            return EntityRecord(name, name, datatype="date")
        return terms.exact(name)

    def _years(self) -> str:
        """The 19th century is 1801 to 1900, and the 1800s are 1800 to 1809."""
        year = abs(self.year)
        if self.precision in _ERAS:
            length, name = _ERAS[self.precision]
            return f"the {_ordinal(max(ceil(year / length), 1))} {name}"
        if self.precision == _DECADE:
            return f"the {year // 10 * 10}s"
        return f"{year:,}" if year >= 10_000 else str(year)

    def _date(self) -> str:
        if self.year < 0:
            return f"{self.day or ''} {_MONTH_NAMES.split()[self.month - 1]} {-self.year}".strip()
        return f"{self.year:04}-{self.month:02}" + (f"-{self.day:02}" if self.day else "")


def _ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
