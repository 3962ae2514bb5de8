"""Rules for one day."""

from calendar import monthrange
from datetime import date, timedelta

from graphturn.understand.times.arithmetic import Days, around, coming, dated, shifted
from graphturn.understand.times.grammar import Rules, Said
from graphturn.understand.times.values import Repetition
from graphturn.understand.times.words import CONTEXT

rule = Rules()

_OF_A_CLOCK = ("am", "pm", "p", "o'clock", "ish", "minute", "minutes", "hour", "hours")
_AMERICAS = ("America/", "US/", "Canada/", "Pacific/Honolulu")


def _is_day(said: Said) -> bool:
    """Whether words that may be something else stand where a day would."""
    return said.is_marked or said.utterance.awaiting == "date" or said.before in CONTEXT["before_day"]


rule.same("day", "{date}", "{relative_day}", "{unclear}")


@rule("weekday", "{weekday_name}")
def _weekday_name(said: Said, weekday_name: int) -> int | None:
    is_timed = said.after in ("at", "-", "morning", "afternoon", "evening", "night") or said.after[:1].isdecimal()
    is_sure = not said.has(*CONTEXT["doubtful"]) or _is_day(said) or said.is_alone or said.before[:1].isdecimal()
    return weekday_name if is_sure or (is_timed and said.before != "the") else None


@rule("relative_day", "{days_ahead}")
def _days_ahead(said: Said, days_ahead: int) -> Days:
    return Days(said.today + timedelta(days_ahead))


@rule("relative_day", "{which}? {weekday}")
def _weekday(said: Said, weekday: int, which: int | None = None) -> Days:
    """Today counts, unless it is the next or the last one."""
    day = coming(weekday, said.today + timedelta(-7 if which == -1 else which or 0))
    return Days(day, pattern=Repetition("week", weekdays=(weekday,)) if which is None else None)


@rule("relative_day", "{weekday} of|in? {week}", "{week} on? {weekday}", "{weekday} of {week:weekend}")
def _weekday_in_week(said: Said, weekday: int, week: Days) -> Days | None:
    return None if week.length > 7 else Days(coming(weekday, around(week.first, "week").first))


@rule("relative_day", "{weekday} in {count} week|weeks 's? time?", "in {count} week|weeks 's? time? on? {weekday}")
def _weekday_weeks_ahead(said: Said, weekday: int, count: int) -> Days:
    return Days(coming(weekday, around(said.today, "week").first) + timedelta(weeks=count))


@rule("relative_day", "the? {weekday} after next", "{weekday} week")
def _weekday_after_next(said: Said, weekday: int) -> Days | None:
    if said.after in ("week", "month", "after", "of"):
        return None
    return Days(coming(weekday, said.today + timedelta(1)) + timedelta(7))


@rule("relative_day", "{days_ahead} week")
def _week_after(said: Said, days_ahead: int) -> Days:
    return Days(said.today + timedelta(days_ahead + 7))


@rule("relative_day", "the? {weekday} after|following|before {day}")
def _weekday_beside(said: Said, weekday: int, day: Days) -> Days:
    return Days(coming(weekday, day.first + timedelta(-7 if said.has("before") else 1)))


@rule(
    "relative_day",
    "in? {count} {calendar_unit} from|after|before|on {day}",
    "the? {calendar_unit} after|before {day}",
    "in {count} {calendar_unit} 's? time?",
    "{count} {calendar_unit} from now",
    "{count} {calendar_unit} ago",
)
def _counted(said: Said, calendar_unit: tuple[str, int], count: int = 1, day: Days | None = None) -> Days | None:
    if day and said.before == "for" and said.has("from") and said.utterance.has("repeating"):
        return None  # "weekly for six weeks from Monday" starts on Monday
    unit, size = calendar_unit
    return Days(
        shifted(day.first if day else said.today, unit, count * size * (-1 if said.has("ago", "before") else 1))
    )


@rule("day", "{relative_day} {date}", "{date} {relative_day}", "{relative_day} {other:relative_day}")
def _said_twice(said: Said, relative_day: Days, date: Days | None = None, other: Days | None = None) -> Days | None:
    """ "Tuesday the 12th". Two days that differ may be a list, but a weekday must fit its date."""
    if date is None:
        return Days(relative_day.first) if other and other.first == relative_day.first else None
    if date.first.weekday() != relative_day.first.weekday():
        raise ValueError("the date is on another weekday")
    return date._replace(pattern=None)


@rule("year", "{digits}")
def _year(said: Said, digits: int) -> int | None:
    """ "March 5 1930" is at half past seven."""
    is_clock = said.tokens[0].text[2:] in ("00", "15", "30", "45") and abs(digits - said.today.year) > 5
    return digits if 1900 <= digits < 2100 and not is_clock else None


@rule("year", "two thousand and? {spoken}", "twenty {spoken}")
def _spoken_year(said: Said, spoken: int) -> int | None:
    return 2000 + spoken if spoken > 9 or said.has("thousand") else None


@rule("year", "of? {which} year")
def _relative_year(said: Said, which: int) -> int:
    return said.today.year + which


@rule("month_day", "the? {ordinal}", "{number}")
def _month_day(said: Said, ordinal: int | None = None, number: int = 0) -> int | None:
    is_clock = ordinal is None and (said.after in _OF_A_CLOCK or said.before == "at" or number > 99)
    return None if is_clock else ordinal or number


@rule("date", "{month} {month_day} {year}?", "the? {month_day} of? {month} {year}?")
def _date(said: Said, month: int, month_day: int, year: int | None = None) -> Days | None:
    if said.has(*CONTEXT["doubtful"]) and not (year or said.has("of")):
        is_verb = said.after in ("i", "we") or not (
            said.has_ended or said.before == "on" or (said.is_marked and said.before not in CONTEXT["before_clock"])
        )
        if is_verb and (said.tokens[-1].text == "may" or said.tokens[-1].key != "#nth"):
            return None  # "the 3rd may work", "may one of you"
    if not (said.is_unbroken or year or said.tokens[-1].key == "#nth"):
        return None
    return Days(dated(said, month, month_day, year), yearless=not year)


@rule("date", "the? {ordinal} of? {whole_month}", "{whole_month} on? the {ordinal}")
def _day_in_month(said: Said, ordinal: int, whole_month: Days) -> Days | None:
    return (
        None if said.has(*CONTEXT["doubtful"]) and not said.has("on") else Days(whole_month.first.replace(day=ordinal))
    )


@rule("date", "the? {ordinal}", "the? {ordinal} of the month")
def _day_of_month(said: Said, ordinal: int) -> Days | None:
    """Not "the second floor", and not "the second" as a choice."""
    is_typed = any(token.key == "#nth" for token in said.tokens) and said.has("the")
    is_placed = _is_day(said) and said.before not in ("and", "or", "about") and (said.has("the") or said.before == "on")
    follows_day = said.before.endswith("day") and (said.has("the") or said.tokens[0].key == "#nth")
    if not (said.has("month") or (said.has_ended and (is_typed or is_placed or follows_day or said.is_marked))):
        return None
    months = (shifted(said.today.replace(day=1), "month", ahead) for ahead in range(3))
    days = [one.replace(day=ordinal) for one in months if ordinal <= monthrange(one.year, one.month)[1]]
    return Days(min(day for day in days if day >= said.today), pattern=Repetition("month", month_day=ordinal))


@rule("date", "{holiday} {year}?")
def _holiday(said: Said, holiday: tuple[int, int], year: int | None = None) -> Days | None:
    if not (said.has_ended or said.is_marked):
        return None  # "the Christmas party"
    return Days(date(year or said.today.year + (tuple(holiday) < (said.today.month, said.today.day)), *holiday))


@rule("date", "#dated", "#slashed")
def _numeric(said: Said) -> Days | None:
    numbers = [int(part) for part in said.tokens[0].text.replace("/", "-").replace(".", "-").split("-")]
    if numbers[0] > 999:
        return Days(date(*numbers))
    is_timed = said.after in ("at", "from", "@") or said.after[:1].isdecimal() or said.before.endswith("day")
    if len(numbers) == 2 and not (_is_day(said) or is_timed or said.is_alone):
        return None  # "rated 8/10"
    return Days(_in_local_order(said, *numbers), yearless=len(numbers) == 2)


@rule("date", "{first:digits} - {second:digits} - {year}")
def _dashed(said: Said, first: int, second: int, year: int) -> Days:
    return Days(_in_local_order(said, first, second, year))


def _in_local_order(said: Said, first: int, second: int, year: int | None = None) -> date:
    zone = getattr(said.utterance.now.tzinfo, "key", None) or ""
    is_open = first != second and max(first, second) <= 12
    if is_open and ("/" not in zone or zone.startswith("Etc/")):
        raise ValueError("the day or the month may come first")
    month, day = (first, second) if (zone.startswith(_AMERICAS) if is_open else first <= 12) else (second, first)
    return dated(said, month, day, year + 2000 if year is not None and year < 100 else year)


@rule("nth", "the? {ordinal}", "the? last|final")
def _nth(said: Said, ordinal: int = -1) -> int | None:
    return ordinal if ordinal <= 5 else None


def _nth_weekday(month: Days, nth: int, weekday: int) -> date | None:
    day = coming(weekday, month.first + timedelta(7 * (nth - 1)) if nth > 0 else month.last - timedelta(6))
    return day if day <= month.last else None


@rule("date", "{nth} {weekday} of|in? {whole_month}")
def _weekday_in_month(said: Said, nth: int, weekday: int, whole_month: Days) -> Days:
    if day := _nth_weekday(whole_month, nth, weekday):
        return Days(day)
    raise ValueError("the month has no such day")


@rule("date", "{nth} {weekday} of|in the month", "{nth} {weekday}")
def _weekday_in_any_month(said: Said, nth: int, weekday: int) -> Days | None:
    if not said.has("the", "month") or (said.has("last") and not said.has("month") and not said.has_ended):
        return None
    months = (around(shifted(said.today, "month", ahead), "month") for ahead in range(5))
    day = min(day for month in months if (day := _nth_weekday(month, nth, weekday)) and day >= said.today)
    return Days(day, pattern=Repetition("month", weekdays=(weekday,), nth=nth))


@rule("day", "{weekday} in? {whole_month}")
def _some_weekday(said: Said, weekday: int, whole_month: Days) -> None:
    if not said.utterance.has("repeating"):
        raise ValueError("the month has several such days")


@rule("date", "{nth} day of|in {stretch:span}")
def _nth_day(said: Said, nth: int, stretch: Days) -> Days:
    return Days(stretch.last if nth < 0 else stretch.first + timedelta(nth - 1))
