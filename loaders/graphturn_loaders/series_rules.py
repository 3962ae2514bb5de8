"""A series' rule: the days that it gives, and the rule that some days follow."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Literal

Unit = Literal["day", "week", "month", "year"]

_FREQUENCIES = {"day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


@dataclass(frozen=True)
class Rule:
    """What it leaves open is as on its first day."""

    unit: Unit
    every: int = 1
    weekdays: tuple[int, ...] = ()  # Monday is 0
    nth: int | None = None  # that weekday of the month; -1 is the last
    month_day: int | None = None  # -1 is the last

    def __str__(self) -> str:
        """As an RRULE without an end."""
        parts = {
            "FREQ": _FREQUENCIES[self.unit],
            "INTERVAL": self.every if self.every > 1 else None,
            "BYDAY": ",".join(f"{self.nth or ''}{_WEEKDAYS[day]}" for day in self.weekdays),
            "BYMONTHDAY": self.month_day,
        }
        return ";".join(f"{key}={value}" for key, value in parts.items() if value)

    def days(self, first: date, last: date) -> Iterator[date]:
        from dateutil.rrule import rrulestr

        rule = rrulestr(f"{self};UNTIL={last:%Y%m%d}T000000", dtstart=datetime.combine(first, time()))
        return (moment.date() for moment in rule)


def rule_of(days: Collection[date]) -> tuple[Rule, list[date]] | None:
    """The rule from which the fewest days depart, with the days that it gives. None if too many depart from any."""
    ordered, given = sorted(set(days)), set(days)
    if len(ordered) < 2:
        return None
    fits = [(rule, list(rule.days(first, ordered[-1]))) for rule in _guesses(ordered) for first in ordered[:2]]

    def misfit(fit: tuple[Rule, list[date]]) -> int:
        """A cancelled day is likelier than an added one."""
        return len(set(fit[1]) - given) + 2 * len(given - set(fit[1]))

    best = min(fits, key=misfit)
    return best if misfit(best) < len(given) and len(given.intersection(best[1])) > 1 else None


def _guesses(days: Sequence[date]) -> Iterator[Rule]:
    """The plainest first."""
    weeks = _usual_gap([(day - timedelta(day.weekday())).toordinal() // 7 for day in days])
    months = _usual_gap([day.year * 12 + day.month for day in days])
    weekdays = Counter(day.weekday() for day in days)
    usual, most = weekdays.most_common(1)[0]
    if months % 12 == 0:
        yield Rule("year", months // 12)
    yield Rule("week", weeks, (usual,))
    if weeks == 1 and len(days) > 2:
        yield Rule("day", _usual_gap([day.toordinal() for day in days]))
    if most > 1:
        yield Rule("week", weeks, tuple(sorted(day for day, count in weekdays.items() if 2 * count >= most)))
    yield Rule("month", months, month_day=_commonest([day.day for day in days]))
    yield Rule("month", months, month_day=-1)
    for nth in (_commonest([(day.day + 6) // 7 for day in days]), -1):
        yield Rule("month", months, (usual,), nth)
    yield Rule("day", _usual_gap([day.toordinal() for day in days]))


def _usual_gap(numbers: Sequence[int]) -> int:
    return _commonest(sorted(later - earlier for earlier, later in pairwise(numbers) if later > earlier) or [1])


def _commonest(numbers: Sequence[int]) -> int:
    return Counter(numbers).most_common(1)[0][0]
