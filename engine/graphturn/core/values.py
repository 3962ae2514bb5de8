"""A literal as a number and a unit, which is how a store compares and adds it."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from graphturn_loaders.julian import day_named
from graphturn_loaders.records import QUANTITY

BARE = "1"  # the unit of a plain number
# Times count seconds since 1970. An instant was written with its offset; the others count as if they were in UTC.
DATE, DATETIME, INSTANT = TIME_UNITS = ("date", "datetime", "instant")
DAY = 86_400
LARGEST_EXACT = 1 << 53

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_YEAR_OR_MONTH = re.compile(r"(\d{4})(?:-(\d\d))?", re.ASCII)
_SPELLINGS = {
    "$": "USD dollar dollars",
    "€": "EUR euro euros",
    "£": "GBP",
    "m": "metres meters",
    "ft": "feet",
    "lb": "lbs",
    "t": "tonnes",
    "min": "minute minutes",
    "hectares": "ha",
    "inches": "in inch",
    "litres": "l L liters",
    "miles": "mi",
    **{f"{word}s": word for word in ("day", "week", "month", "year", "pound", "second", "acre", "yard")},
    "hours": "h hr hrs hour",
}
_USUAL = {spelling: unit for unit, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_USUAL |= {"sq m": "m2", "sq km": "km2"}


def _amount(text: str) -> float:
    if not (match := QUANTITY.fullmatch(text)):
        raise ValueError(text)
    return float(match["amount"].replace(",", ""))


DATATYPES: dict[str, Callable[[str], object]] = {
    "text": str,
    "integer": int,
    "number": float,
    "quantity": _amount,
    "date": day_named,
    "datetime": datetime.fromisoformat,
    "boolean": {"yes": True, "no": False}.__getitem__,
}


class Measure(NamedTuple):
    number: float
    unit: str


class Period(NamedTuple):
    """From its first moment to the first one after it. A single moment is both."""

    start: datetime
    end: datetime


def measure_of(name: str, datatype: str | None) -> Measure | None:
    """None for text, and for a whole number too long to be held exactly, which is a code and no amount."""
    match DATATYPES[datatype or "text"](name):
        case bool():
            return None
        case int(whole):
            return Measure(float(whole), BARE) if abs(whole) <= LARGEST_EXACT else None
        case datetime() as moment:
            return Measure(seconds(moment), INSTANT if moment.tzinfo else DATETIME)
        case date() as day:
            return Measure(seconds(datetime.combine(day, time())), DATE)
        case float(number) if math.isfinite(number):
            return Measure(number + 0.0, _unit_in(name) if datatype == "quantity" else BARE)
    return None


def _unit_in(quantity: str) -> str:
    """What has two, as "$5m" has, is comparable only with its like."""
    match = QUANTITY.fullmatch(quantity)
    written = [match[part] for part in ("currency", "unit") if match and match[part]]
    return " ".join(dict.fromkeys(_USUAL.get(unit, unit) for unit in written)) or BARE


def seconds(moment: datetime, zone: tzinfo = UTC) -> float:
    """`zone` is that of a moment that has none."""
    return ((moment if moment.tzinfo else moment.replace(tzinfo=zone)) - _EPOCH).total_seconds()


def moment_at(number: float) -> datetime:
    return _EPOCH + timedelta(seconds=number)


def period_named(name: str) -> Period | None:
    """Of a year, a month such as 1997-03, a day or a moment."""
    with suppress(ValueError, OverflowError):
        if match := _YEAR_OR_MONTH.fullmatch(name):
            year, month = int(match[1]), int(match[2] or 1)
            after = divmod(12 * year + month - 1 + (1 if match[2] else 12), 12)
            first, following = date(year, month, 1), date(after[0], after[1] + 1, 1)
        elif ":" in name:
            return Period(*[datetime.fromisoformat(name)] * 2)
        else:
            first = day_named(name)
            following = first + timedelta(days=(first < date.max))
        return Period(datetime.combine(first, time()), datetime.combine(following, time()))
    return None
