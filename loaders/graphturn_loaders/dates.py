"""Dates and times of day as people write them."""

import re
from collections.abc import Iterable
from datetime import date, time, timedelta
from functools import lru_cache
from itertools import chain

from dateutil.parser import parse, parserinfo

from graphturn_loaders.errors import GraphturnError

ORDERS = ("dmy", "mdy")
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_MIDNIGHT = r"(?:[T ](?:00?:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?|12:00(?::00)? ?am))?"
_MONTH = rf"(?:{'|'.join(chain(*parserinfo.MONTHS))})\.?"
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th|\.)?", r"(?P<year>\d{4}|\d\d)"
# dateutil finds a date in "12" and in "1.2.3" too, so it only gets these.
_FORMS = [
    re.compile(f"{_WEEKDAY}(?P<date>{form}){_MIDNIGHT}", re.ASCII | re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})(?P<mark>[-/.])\d\d?(?P=mark)\d\d?",
        rf"(?P<one>\d\d?)(?P<mark>/)(?P<other>\d\d?)/{_YEAR}",
        r"(?P<one>\d\d?)(?P<mark>[-.]) ?(?P<other>\d\d?)(?P=mark) ?(?P<year>\d{4})",
        rf"{_DAY}[-/ ](?:of )?{_MONTH},?[-/ ]{_YEAR}",
        rf"{_MONTH} {_DAY},? (?P<year>\d{{4}})",
    )
]
_CLOCK = re.compile(r"(\d\d?)(?:[:.h](\d\d))?(?::(\d\d))? ?(?:([ap])\.?m\.?)?", re.ASCII | re.IGNORECASE)
_SERIAL = re.compile(r"[1-6]\d{4}(\.0+)?", re.ASCII)
_SERIAL_ZERO = date(1899, 12, 30)
_LAST_SHORT_YEAR = 49  # as in spreadsheets: 49 is 2049 and 50 is 1950


def _parts(text: str) -> dict[str, str] | None:
    if not 6 <= len(text) <= 48:
        return None
    return next((match.groupdict() for form in _FORMS if (match := form.fullmatch(text))), None)


def looks_like_date(text: str) -> bool:
    return _parts(text) is not None


def order_shown(texts: Iterable[str]) -> str | None:
    """Whether day or month comes first, if some of these dates can be read one way only and none the other."""
    shown = set()
    for parts in filter(None, map(_parts, texts)):
        if "one" in parts and (int(parts["one"]) > 12) != (int(parts["other"]) > 12):
            shown.add("dmy" if int(parts["one"]) > 12 else "mdy")
    return shown.pop() if len(shown) == 1 else None


def read_date(text: str, order: str | None, where: str) -> date | None:
    """None for what is no date. One that can be read two ways is an error, unless `order` settles it."""
    parts = _parts(text)
    if parts is None:
        return None
    one, other = int(parts.get("one", 0)), int(parts.get("other", 0))
    if one != other and 0 < one <= 12 and 0 < other <= 12 and not order and parts["mark"] != ".":
        raise GraphturnError(
            f"{where}: {text} is {one} {parserinfo.MONTHS[other - 1][-1]} or {other} {parserinfo.MONTHS[one - 1][-1]}, "
            'and the other dates do not say which. Give dates= (--dates) "dmy" for day first, or "mdy" for month first.'
        )
    written, year = parts["date"], int(parts["year"])
    if len(parts["year"]) == 2:  # dateutil's choice of century moves with the clock
        year += 2000 if year <= _LAST_SHORT_YEAR else 1900
        written = f"{written[:-2]}{year}"
    found = _parsed(written, day_first="one" in parts and order != "mdy")
    return found if found and found.year == year else None


@lru_cache(maxsize=50_000)
def _parsed(text: str, *, day_first: bool) -> date | None:
    try:
        found: date = parse(text, dayfirst=day_first).date()
    except ValueError:
        return None
    return found


def serial_date(text: str) -> date | None:
    """A spreadsheet's count of days, which shows where a date has lost its format."""
    return _SERIAL_ZERO + timedelta(float(text)) if _SERIAL.fullmatch(text) else None


def read_clock(text: str) -> time | None:
    """9:00, 09.00, 9 am or 09:00:00+01:00."""
    try:
        if not (match := _CLOCK.fullmatch(text)):
            return time.fromisoformat(f"0{text}" if text[1:2] == ":" else text)
        hour, minute, second = (int(part or 0) for part in match.groups()[:3])
        if match[4] and hour <= 12:
            hour = hour % 12 + 12 * (match[4].lower() == "p")
        return time(hour, minute, second)
    except ValueError:
        return None
