"""What words of time say."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Literal, NamedTuple

from graphturn.understand.times.words import WORDS

PARTS_OF_DAY: dict[str, list[int]] = WORDS["parts_of_day"]
Role = Literal["start", "end", "after", "before"]


@dataclass(frozen=True)
class Repetition:
    """As much of a series' rule as was said. Its first day and its clock time are a period's."""

    unit: Literal["day", "week", "month", "year"] | None = None  # None: "recurring", or only its end was said
    every: int = 1
    weekdays: tuple[int, ...] = ()  # Monday is 0
    nth: int | None = None  # that weekday of the month; -1 is the last
    month_day: int | None = None  # -1 is the last
    count: int | None = None  # "six times"
    lasting: timedelta | None = None  # "for six weeks", from its first day
    until: date | None = None  # its last possible day


class Zone(NamedTuple):
    said: tzinfo | None
    now: datetime  # in the engine's zone


@dataclass(frozen=True)
class TimeSpan:
    """Words that give a day (or several), a clock time, a part of the day, a duration, a repetition or a zone."""

    start: int = 0
    end: int = 0
    day: date | None = None
    days: int = 1
    pattern: Repetition | None = None  # what the day means in a series: "Monday", "the 15th"
    today: date | None = None  # for a last day, which may be said without a first
    clock: time | None = None
    exact: bool = False  # the clock time says which half of the day it is in
    next_day: bool = False  # it is the midnight that ends the day
    occasion: str | None = None  # the part of the day that a word such as "dinner" suggests
    role: Role | None = None  # of the day or the clock time
    part: str | None = None
    after: time | None = None
    before: time | None = None
    all_day: bool = False
    now: bool = False
    duration: timedelta | None = None
    repetition: Repetition | None = None
    zone: Zone | None = None
    stance: Literal["corrected", "denied"] | None = None  # "no, Friday"; "not Friday"
    unclear: bool = False  # the words are of a time, but not of one that is known

    def is_on(self, moment: datetime) -> bool:
        """Whether it names the moment's day, and no clock time."""
        return (self.day, self.days, self.clock) == (moment.date(), 1, None)

    def is_at(self, moment: datetime) -> bool:
        """Whether it names the moment's clock time, and no day."""
        if self.day or not self.clock or self.role in ("after", "before"):
            return False
        hours = 24 if self.exact else 12
        return (self.clock.hour % hours, self.clock.minute) == (moment.hour % hours, moment.minute)


@dataclass(frozen=True)
class Period:
    """As much of a time as was said."""

    day: date | None = None
    days: int = 1
    part: str | None = None
    clock: time | None = None
    until: time | None = None  # on the next day, if it is no later than the clock time
    now: bool = False
    all_day: bool = False
    after: time | None = None  # no earlier than this, where no clock time was said
    before: time | None = None  # and over by this

    @property
    def last_day(self) -> date | None:
        return self.day and self.day + timedelta(self.days - 1)

    @property
    def length(self) -> timedelta | None:
        if not (self.clock and self.until):
            return None
        return (datetime.combine(date.min, self.until) - datetime.combine(date.min, self.clock)) % timedelta(days=1)

    def covers(self, start: datetime) -> bool:
        """Whether something that starts then fits all that was said."""
        if self.clock and (length := self.length):
            since = start.replace(tzinfo=None) - datetime.combine(self.day or date.min, self.clock)
            return (self.day is None or 0 <= since.days < self.days) and since % timedelta(days=1) < length
        if self.day and not 0 <= (start.date() - self.day).days < self.days:
            return False
        if self.clock:
            return start.time() == self.clock
        first, last = PARTS_OF_DAY.get(self.part or "", (0, 24))
        return first <= start.hour < last and (self.after or time.min) <= start.time() < (self.before or time.max)

    def updated(self, new: "Period") -> "Period":
        """What was said later replaces what it speaks of, and no more."""
        if new.now:
            return new
        day, days = (new.day, new.days) if new.day else (self.day, self.days)
        if new.clock or new.part or new.all_day:
            return replace(new, day=day, days=days)
        own = replace(self, now=False, day=day, days=days)
        if new.until and self.clock:
            return replace(own, until=end_after(self.clock, new.until))
        if new.after or new.before:
            part = None if self.clock else self.part
            return Period(day, days, part, after=new.after, before=new.before, until=new.until)
        return own


def end_after(start: time, end: time) -> time:
    """Of the two times that a clock's face shows as `end`, the one that comes first after `start`."""
    both = (end.replace(hour=end.hour % 12), end.replace(hour=end.hour % 12 + 12))
    return next((one for one in both if one > start), both[0])


@dataclass(frozen=True)
class Timing:
    """All that one request says of time."""

    periods: tuple[Period, ...] = ()
    duration: timedelta | None = None
    repetition: Repetition | None = None
