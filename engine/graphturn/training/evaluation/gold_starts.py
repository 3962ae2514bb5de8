"""The start that an SMCalFlow program gives its new event. This shares no code with the grammar that it measures."""

import calendar
from datetime import date, datetime, time, timedelta
from typing import Any

from graphturn.training.calflow import Program, calls

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = tuple(calendar.month_name)
_CLOCKS = {
    "NumberAM",
    "NumberPM",
    "HourMinuteAm",
    "HourMinutePm",
    "HourMilitary",
    "HourMinuteMilitary",
    "Noon",
    "Midnight",
}
_EXACT = ("?=", "AroundDateTime")


class NoStartError(Exception):
    """The start depends on something that the program does not hold: another event, a holiday, an earlier turn."""


def start_expression(program: Program) -> "Program | None":
    """That of the one event that the program creates, if it names a day and a clock time."""
    names = [call[0] for call in calls(program) if call]
    if names.count("CreateCommitEventWrapper") != 1:
        return None
    creation = next(call for call in calls(_inlined(program, {})) if call[:1] == ["CreateCommitEventWrapper"])
    for call in calls(creation):
        if call[:1] == ["EventOnDateTime"] and _is_day_and_clock(call[1]):
            return call[1]
        if call[:1] == ["Event.start_?"]:
            return call[1][1] if call[1][0] in _EXACT and _is_day_and_clock(call[1][1]) else None
    return None


def _is_day_and_clock(expression: Program) -> bool:
    return expression[0] == "DateAtTimeWithDefaults" and str(expression[2][0]) in _CLOCKS


def _inlined(program: Program, variables: dict[str, Program]) -> Program:
    if isinstance(program, str):
        return variables.get(program, program)
    if program[:1] == ["let"]:
        for name, value in zip(program[1][::2], program[1][1::2], strict=True):
            variables = variables | {str(name): _inlined(value, variables)}
        return _inlined(program[2], variables)
    return [_inlined(part, variables) for part in program]


def value_of(expression: Program, today: date) -> Any:
    if isinstance(expression, str):
        if not expression.removesuffix("L").isdecimal():
            raise NoStartError(expression)
        return int(expression.removesuffix("L"))
    name = str(expression[0])
    values = [value_of(part, today) for part in expression[1:]]
    if name in _WEEKDAYS or name in _MONTHS:
        return (_WEEKDAYS if name in _WEEKDAYS else _MONTHS).index(name)
    if name in _CLOCKS:
        return _clock(name, *values)
    if name not in (functions := _functions(today)):
        raise NoStartError(name)
    return functions[name](*values)


def _clock(name: str, hour: int = 0, minute: int = 0) -> time:
    if name.lower().endswith(("am", "pm")):
        return time(hour % 12 + 12 * name.lower().endswith("pm"), minute)
    return time(12 if name == "Noon" else hour % 24, minute)


def _functions(today: date) -> dict[str, Any]:
    monday = today - timedelta(today.weekday())

    def first_after(day: date, **wanted: int) -> date:
        days = (day + timedelta(ahead) for ahead in range(1, 1500))
        found = next((one for one in days if all(getattr(one.timetuple(), k) == v for k, v in wanted.items())), None)
        if found is None:
            raise NoStartError("no such day")
        return found

    return {
        "DateAtTimeWithDefaults": datetime.combine,
        "Today": lambda: today,
        "Tomorrow": lambda: today + timedelta(1),
        "Yesterday": lambda: today - timedelta(1),
        "NextDOW": lambda weekday: first_after(today, tm_wday=weekday),
        "nextDayOfWeek": lambda day, weekday: first_after(day, tm_wday=weekday),
        "nextDayOfMonth": lambda day, number: first_after(day, tm_mday=number),
        "ThisWeek": lambda: monday,
        "NextWeekList": lambda: monday + timedelta(7),
        "DowOfWeekNew": lambda weekday, week: week + timedelta(weekday),
        "MD": lambda day, month: first_after(date(today.year - 1, 12, 31), tm_mday=day, tm_mon=month),
        "MDY": lambda day, month, year: date(year, month, day),
        "Year.apply": int,
        "toDays": timedelta,
        "toWeeks": lambda weeks: timedelta(weeks=weeks),
        "adjustByPeriod": lambda day, period: day + period,
        "PeriodBeforeDate": lambda day, period: day - period,
    }
