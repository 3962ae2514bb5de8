"""Dates and times of day as people write them."""

import re
from collections.abc import Iterable
from datetime import date, time, timedelta

from graphturn_loaders.errors import GraphturnError

ORDERS = ("dmy", "mdy")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_MIDNIGHT = r"(?:[T ](?:00?:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?|12:00(?::00)? ?am))?"
_DAY, _YEAR, _NAME = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<year>\d{4}|\d\d)", r"(?P<name>[a-z]{3,9})\.?"
_FORMS = [
    re.compile(_WEEKDAY + form + _MIDNIGHT, re.ASCII | re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        rf"(?P<one>\d\d?)(?P<mark>/)(?P<other>\d\d?)/{_YEAR}",
        r"(?P<one>\d\d?)(?P<mark>[-.]) ?(?P<other>\d\d?)(?P=mark) ?(?P<year>\d{4})",
        rf"{_DAY}[-/ ](?:of )?{_NAME},?[-/ ]{_YEAR}",
        rf"{_NAME} {_DAY},? (?P<year>\d{{4}})",
    )
]
_CLOCK = re.compile(r"(\d\d?)(?:[:.h](\d\d))?(?::(\d\d))? ?(?:([ap])\.?m\.?)?", re.ASCII | re.IGNORECASE)
_SERIAL = re.compile(r"[1-6]\d{4}(\.0+)?", re.ASCII)
_SERIAL_ZERO = date(1899, 12, 30)
_LAST_SHORT_YEAR = 49  # as in spreadsheets: 49 is 2049 and 50 is 1950


def _parts(text: str) -> dict[str, str] | None:
    if not 6 <= len(text) <= 48:
        return None
    parts = next((match.groupdict() for form in _FORMS if (match := form.fullmatch(text))), None)
    if parts and "name" in parts:
        months = [number for number, month in enumerate(_MONTHS, 1) if month.startswith(parts["name"].lower())]
        return {**parts, "month": str(months[0])} if months else None
    return parts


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
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 2000 if year <= _LAST_SHORT_YEAR else 1900
    if "one" in parts:
        day, month = int(parts["one"]), int(parts["other"])
        if day != month and max(day, month) <= 12 and min(day, month) > 0 and not order and parts["mark"] != ".":
            raise GraphturnError(
                f"{where}: {text} is {day} {_MONTHS[month - 1].title()} or {month} {_MONTHS[day - 1].title()}, and the "
                'other dates do not say which. Give dates= (--dates) "dmy" for day first, or "mdy" for month first.'
            )
        if month > 12 or (order == "mdy" and day <= 12):
            day, month = month, day
    else:
        day, month = int(parts["day"]), int(parts["month"])
    try:
        return date(year, month, day)
    except ValueError:
        return None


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
