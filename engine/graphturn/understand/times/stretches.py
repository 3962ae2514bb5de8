"""Rules for several days in a row."""

from datetime import date, timedelta

from graphturn.understand.times.arithmetic import Days, around, between, coming, dated, shifted
from graphturn.understand.times.grammar import Rules, Said
from graphturn.understand.times.values import Repetition
from graphturn.understand.times.words import CONTEXT

rule = Rules()

_FRIDAY, _SATURDAY = 4, 5

rule.same("stretch", "{week}", "{whole_month}", "{whole_year}")
rule.same("days", "{weekend}")


@rule("week", "{which} whole|entire? week", "next|last|this weeks")
@rule("whole_month", "{which} whole|entire? month")
@rule("whole_year", "{which} year")
def _relative_stretch(said: Said, which: int | None = None) -> Days:
    unit = said.tokens[-1].text.removesuffix("s")
    which = said.has("next") - said.has("last") if which is None else which
    return around(shifted(said.today, unit, which), unit)


rule.same("span", "{stretch}", "{present}")


@rule("present", "the|my? week|month|year")
@rule("stretch", "the? whole|entire week|month", "for|during|over the week|month")
def _present_stretch(said: Said) -> Days | None:
    """As in "the end of the month"."""
    return around(said.today, said.tokens[-1].text) if said.has_ended else None


@rule("week", "the? week after next")
@rule("whole_month", "the? month after next")
def _stretch_after_next(said: Said) -> Days:
    unit = said.tokens[-3].text
    return around(shifted(said.today, unit, 2), unit)


@rule("week", "the? week of|commencing|beginning {day}")
def _week_of(said: Said, day: Days) -> Days | None:
    return None if said.before in ("every", "other", "a") else around(day.first, "week")


@rule("week", "{nth} week of|in {whole_month}")
def _week_in_month(said: Said, nth: int, whole_month: Days) -> Days:
    first = whole_month.first + timedelta(7 * (nth - 1)) if nth > 0 else whole_month.last - timedelta(6)
    return between(first, min(first + timedelta(6), whole_month.last))


@rule("weekend", "{nth} weekend of|in {whole_month}")
def _weekend_in_month(said: Said, nth: int, whole_month: Days) -> Days:
    return Days(coming(_SATURDAY, _week_in_month(said, nth, whole_month).first), 2)


@rule("weekend", "{which} whole|entire? weekend", "the? weekend", "the? weekend after next")
def _weekend(said: Said, which: int = 0) -> Days | None:
    if said.end - said.first == 1 and not (said.is_marked or said.is_alone):
        return None  # "a weekend away"
    saturday = around(said.today, "week").first + timedelta(_SATURDAY)
    weeks = (which if which < 0 or saturday <= said.today else 0) + said.has("after")
    return Days(saturday + timedelta(7 * weeks), 2)


@rule("whole_month", "{which}? {month} {year}?", "the month of {month} {year}?")
def _month(said: Said, month: int, which: int | None = None, year: int | None = None) -> Days | None:
    """A month's name may be a person's, or a verb."""
    is_led = said.before in CONTEXT["before_month"] or said.before in ("early", "mid", "late") or said.has("of")
    is_verb = said.has("may") and not (is_led or said.has_ended)
    is_sure = (
        year or (said.is_marked and not is_verb) or said.is_alone or (said.has_ended and (is_led or which is not None))
    )
    if said.after == "'s" or not is_sure:
        return None
    today = said.today
    ahead = {-1: -(month >= today.month), 1: month <= today.month}.get(which or 0, month < today.month)
    return around(date(year or today.year + ahead, month, 1), "month")


@rule("days", "{stretch}", "the? rest|remainder of {stretch:span}", "later|earlier {stretch}")
def _stretch(said: Said, stretch: Days) -> Days | None:
    """What is left of it, if it has begun."""
    if said.has("earlier"):
        return between(stretch.first, min(stretch.last, said.today)) if stretch.first <= said.today else stretch
    return _from_today(said, stretch)


def _from_today(said: Said, days: Days) -> Days:
    return between(said.today, days.last) if days.first < said.today <= days.last else days


@rule("days", "the? end|start|beginning|middle of {stretch:span}", "early|mid|late in? {stretch:span}")
def _part_of_stretch(said: Said, stretch: Days) -> Days:
    """A week's end is its Friday, its start is Monday and Tuesday, and a month has thirds."""
    is_week = stretch.length <= 7
    third = 0 if said.has("start", "beginning", "early") else 1 if said.has("middle", "mid") else 2
    if is_week:
        ahead, length = ((0, 2), (2, 1), (_FRIDAY, 1) if said.has("end") else (3, 2))[third]
        return _from_today(said, Days(stretch.first + timedelta(ahead), length))
    first = stretch.first + timedelta(third * (stretch.length // 3))
    return _from_today(said, between(first, stretch.last if third == 2 else first + timedelta(stretch.length // 3 - 1)))


@rule(
    "days",
    "the? next|coming|last|past {count} {calendar_unit}",
    "the? next|coming|last|past few|several {calendar_unit}",
)
def _coming_days(said: Said, calendar_unit: tuple[str, int], count: int = 3) -> Days:
    unit, size = calendar_unit
    if said.has("last", "past"):
        return between(shifted(said.today, unit, -count * size), said.today)
    return between(said.today, shifted(said.today, unit, count * size) - timedelta(1))


@rule("days", "{first:weekday} to|through|- {last:weekday}")
def _weekdays(said: Said, first: int, last: int) -> Days | None:
    if said.is_move or said.after in ("the", "next"):
        return None
    weekdays = tuple((first + ahead) % 7 for ahead in range((last - first) % 7 + 1))
    return Days(coming(first, said.today), len(weekdays), Repetition("week", weekdays=weekdays), whole=True)


@rule(
    "days",
    "{month} {first:month_day} to|through|until|- {last:month_day} {year}?",
    "{first:month_day} to|through|until|- {last:month_day} of? {month} {year}?",
)
def _dates(said: Said, month: int, first: int, last: int, year: int | None = None) -> Days | None:
    is_clock = said.tokens[0].key == "#digits" and said.after[:1].isdecimal()  # "3-5 March 12"
    if said.is_move or last <= first or is_clock:
        return None
    start = dated(said, month, first, year)
    return between(start, start.replace(day=last), whole=True) if said.has_ended else None
