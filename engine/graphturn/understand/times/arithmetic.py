"""Counting in days, weeks and months."""

from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

from graphturn.understand.times.grammar import Said
from graphturn.understand.times.values import Repetition

_LONGEST_LOOK_BACK = timedelta(days=60)  # "March 21", said on March 25, is this year's
_LOOK_INTO_LAST_YEAR = timedelta(days=7)


class Days(NamedTuple):
    first: date
    length: int = 1
    pattern: Repetition | None = None  # what the words mean in a series: "Monday", "the 15th"
    whole: bool = False  # all of these days, and not some time in them
    yearless: bool = False  # a date that could be another year's

    @property
    def last(self) -> date:
        return self.first + timedelta(self.length - 1)


def between(first: date, last: date, *, whole: bool = False) -> Days:
    if last < first:
        raise ValueError("the days end before they start")
    return Days(first, (last - first).days + 1, whole=whole)


def shifted(day: date, unit: str, count: int) -> date:
    if unit in ("day", "week"):
        return day + timedelta(count * (7 if unit == "week" else 1))
    year, month = divmod(day.year * 12 + day.month - 1 + count * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def coming(weekday: int, since: date) -> date:
    return since + timedelta((weekday - since.weekday()) % 7)


def around(day: date, unit: str) -> Days:
    """The week, month or year that holds the day."""
    monday = day - timedelta(day.weekday())
    first = {"day": day, "week": monday, "month": day.replace(day=1), "year": date(day.year, 1, 1)}[unit]
    return Days(first, (shifted(first, unit, 1) - first).days)


def dated(said: Said, month: int, day: int, year: int | None) -> date:
    """Without its year, a date is the next such, unless it has only just passed."""
    today = said.today
    since = today - _LONGEST_LOOK_BACK
    if not said.utterance.has("past"):
        since = max(since, min(date(today.year, 1, 1), today - _LOOK_INTO_LAST_YEAR))
    return date(year or since.year + ((month, day) < (since.month, since.day)), month, day)
