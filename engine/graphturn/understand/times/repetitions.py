"""Rules for how something repeats. Where a series ends is in `roles`, since "until June" is a day too."""

from typing import Literal

from graphturn.understand.times.arithmetic import Days, coming
from graphturn.understand.times.grammar import Rules, Said
from graphturn.understand.times.tokens import NAME
from graphturn.understand.times.values import Repetition, TimeSpan
from graphturn.understand.times.words import CONTEXT

rule = Rules()

Unit = tuple[Literal["day", "week", "month", "year"], int]
Weekdays = tuple[int, ...]

rule.table("weekday_set", {"weekday|workday": (0, 1, 2, 3, 4), "week|work|working|business day": (0, 1, 2, 3, 4)})
rule.table("weekday_set", {"weekend": (5, 6)})
rule.same("weekday_set", "{plural_weekday}")
rule.table("every", {"every": 1, "every single": 1, "every other|alternate": 2, "alternate|alternating": 2})
rule.same("every", "every {count}", "every {ordinal}")


@rule("weekday_set", "{first:weekday_name}", "{first:weekday_name} to|through|- {last:weekday_name}")
def _run_of_weekdays(said: Said, first: int, last: int | None = None) -> Weekdays | None:
    if said.is_move:
        return None
    return tuple((first + ahead) % 7 for ahead in range(1 if last is None else (last - first) % 7 + 1))


@rule("weekdays", "{first:weekday_set}", "{first:weekday_set} and? every? {rest:weekdays}")
def _weekdays(said: Said, first: Weekdays, rest: Weekdays = ()) -> Weekdays | None:
    return None if said.is_half_old else tuple(sorted({*first, *rest}))


rule.same("exception", "except|but|excluding not|for? on? {weekdays}")


@rule("rule", "{every} {calendar_unit}", "once a|per|every {calendar_unit}", "once {every} {calendar_unit}")
def _every(said: Said, calendar_unit: Unit, every: int = 1) -> Repetition | None:
    return Repetition(calendar_unit[0], every * calendar_unit[1]) if every else None


@rule("rule", "{frequency}", "on a {frequency} basis")
def _frequency(said: Said, frequency: Unit) -> Repetition | None:
    """ "The weekly review" is one that exists."""
    return None if said.before == "the" and not said.is_marked else Repetition(*frequency)


@rule("rule", "{recurring}")
def _recurring(said: Said, recurring: bool) -> Repetition:
    return Repetition()


@rule("rule", "{every} {weekdays} {exception}?")
def _every_weekday(said: Said, every: int, weekdays: Weekdays, exception: Weekdays = ()) -> Repetition:
    if not every or (every > 2 and said.tokens[1].key not in ("#digits", "three", "four")):
        raise ValueError('"every third Monday" is of the month, or every three weeks')
    return _weekly(weekdays, exception, every)


@rule("rule", "every day {exception}", "daily {exception}")
def _every_day_but(said: Said, exception: Weekdays) -> Repetition:
    return _weekly(tuple(range(7)), exception, 1)


@rule("rule", "{weekdays} {exception}?")
def _plural(said: Said, weekdays: Weekdays, exception: Weekdays = ()) -> Repetition | None:
    is_plural = any(token.text.endswith(("days", "ends")) for token in said.tokens)
    return _weekly(weekdays, exception, 1) if is_plural and not _is_possessive(said) else None


@rule("relative_day", "{plural_weekday}")
def _without_apostrophe(said: Said, plural_weekday: Weekdays) -> Days | None:
    return Days(coming(plural_weekday[0], said.today)) if len(plural_weekday) == 1 and _is_possessive(said) else None


def _is_possessive(said: Said) -> bool:
    """ "Cancel Fridays meeting"."""
    return said.before not in ("on", "every") and (said.after == NAME or said.after in CONTEXT["events"])


def _weekly(weekdays: Weekdays, exception: Weekdays, every: int) -> Repetition:
    if kept := tuple(day for day in weekdays if day not in exception):
        return Repetition("week", every, kept)
    raise ValueError("no day is left")


rule.same("monthly", "of|in {every} month")
rule.table("monthly", {"of|in the month": 1})


@rule("rule", "{nth} {weekday_name} of|in? {every} month", "every {nth} {weekday_name} {every:monthly}")
def _nth_weekday(said: Said, nth: int, weekday_name: int, every: int) -> Repetition:
    return Repetition("month", every, (weekday_name,), nth)


@rule("rule", "every first|1st|last {weekday_name}")
def _first_or_last_weekday(said: Said, weekday_name: int) -> Repetition:
    return Repetition("month", 1, (weekday_name,), -1 if said.has("last") else 1)


@rule(
    "rule", "the? {ordinal} day? of? {every} month", "every {ordinal} {every:monthly}", "the? last day of {every} month"
)
def _month_day(said: Said, every: int, ordinal: int = -1) -> Repetition:
    if ordinal > 31 or not ordinal:
        raise ValueError("no month has such a day")
    return Repetition("month", every, month_day=ordinal)


@rule("rule", "{number} times|occurrences|sessions")
def _count(said: Said, number: int) -> Repetition | None:
    return Repetition(count=number) if number else None


@rule(
    "repetition", "{number} times a|per|every {calendar_unit}", "twice a|per|every {calendar_unit}", "twice {frequency}"
)
def _on_unsaid_days(said: Said, **values: object) -> None:
    raise ValueError("which days is not said")


@rule("repetition", "{repetition:rule} {plural_part}?", "{plural_part}")
def _repetition(said: Said, repetition: Repetition | None = None, plural_part: str | None = None) -> TimeSpan:
    return TimeSpan(repetition=repetition, part=plural_part)


@rule("repetition", "every {date}")
def _every_year(said: Said, date: Days) -> TimeSpan | None:
    return None if date.pattern else TimeSpan(day=date.first, repetition=Repetition("year"))


@rule("repetition", "{weekdays} {part:plural_part}", "{every} {part}")
def _in_a_part(said: Said, part: str, weekdays: Weekdays = (), every: int = 1) -> TimeSpan:
    return TimeSpan(repetition=Repetition("week" if weekdays else "day", every, weekdays), part=part)
