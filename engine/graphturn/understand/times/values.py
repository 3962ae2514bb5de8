"""What words of time say."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Literal

from graphturn.core.shipped import shipped_yaml

PARTS_OF_DAY: dict[str, list[int]] = shipped_yaml("common/times.yaml")["parts_of_day"]


@dataclass(frozen=True)
class Repetition:
    """As much of a series' rule as was said. Its first day and its clock time are a period's."""

    unit: Literal["day", "week", "month", "year"] | None = None  # None: "recurring", or only its end was said
    every: int = 1
    weekdays: tuple[int, ...] = ()  # Monday is 0
    nth: int | None = None  # that weekday of the month; -1 is the last
    month_day: int | None = None
    count: int | None = None  # "six times"
    lasting: timedelta | None = None  # "for six weeks", from its first day
    until: date | None = None  # its last possible day


@dataclass(frozen=True)
class TimeSpan:
    """Words that give one of: a day (or several), a clock time, a part of the day, a duration, or now."""

    start: int
    end: int
    day: date | None = None
    days: int = 1
    clock: time | None = None
    exact: bool = False  # the clock time says which half of the day it is in
    closes: bool = False  # the clock time ends a range
    part: str | None = None
    duration: timedelta | None = None
    now: bool = False
    unclear: bool = False  # a day was said, but not which


@dataclass(frozen=True)
class Period:
    """As much of a time as was said."""

    day: date | None = None
    days: int = 1
    part: str | None = None
    clock: time | None = None
    until: time | None = None
    now: bool = False
    all_day: bool = False
    after: time | None = None  # no earlier than this, where no clock time was said
    before: time | None = None  # and over by this

    @property
    def length(self) -> timedelta | None:
        if not (self.clock and self.until):
            return None
        return datetime.combine(date.min, self.until) - datetime.combine(date.min, self.clock)

    def covers(self, start: datetime) -> bool:
        """Whether something that starts then fits all that was said."""
        first, last = PARTS_OF_DAY.get(self.part or "", (0, 24))
        on_the_day = self.day is None or 0 <= (start.date() - self.day).days < self.days
        if self.clock and self.until:
            return on_the_day and self.clock <= start.time() < self.until
        return on_the_day and (start.time() == self.clock if self.clock else first <= start.hour < last)

    def updated(self, new: "Period") -> "Period":
        """What was said later replaces what it speaks of, and no more."""
        if new.now:
            return new
        own = replace(self, now=False, day=new.day or self.day, days=new.days if new.day else self.days)
        return replace(own, part=new.part, clock=new.clock, until=new.until) if new.clock or new.part else own


@dataclass(frozen=True)
class Timing:
    """All that one request says of time."""

    periods: tuple[Period, ...] = ()
    duration: timedelta | None = None
    repetition: Repetition | None = None
