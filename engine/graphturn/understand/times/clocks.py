"""Rules for clock times and parts of the day."""

from datetime import time, timedelta
from typing import NamedTuple

from graphturn.understand.times.grammar import Rules, Said
from graphturn.understand.times.values import TimeSpan
from graphturn.understand.times.words import CONTEXT, WORDS

rule = Rules()

_LONGEST_IN_H = 7  # "1h30" is a length, and "9h30" a clock time

_UNITS = ("minute", "minutes", "hour", "hours", "day", "days", "week", "weeks")
_LONGEST_LIKELY_RANGE = 3  # hours


class Clock(NamedTuple):
    hour: int  # 24 is the midnight that ends a day
    minute: int = 0
    exact: bool = False  # it says which half of the day it is in
    sure: bool = False  # it can be nothing but a clock time


def _clock(hour: int, minute: int, *, exact: bool = False, sure: bool = False) -> Clock | None:
    if hour * 60 + minute <= 24 * 60 and minute < 60:
        return Clock(hour, minute, exact or not 0 < hour <= 12, sure)
    if sure:
        raise ValueError("no clock shows this")
    return None


@rule("reading", "#colon", "#dotted", "#digits")
def _typed(said: Said) -> Clock | None:
    text = said.tokens[0].text
    if text.isdecimal():
        hour, minute = (text[:-2], text[-2:]) if len(text) > 2 else (text, "00")
    else:
        hour, minute = text.replace(".", ":").split(":")[:2]
    return _clock(int(hour), int(minute), exact=hour[0] == "0", sure=":" in text) if len(minute) == 2 else None


@rule("minutes", "{number}", "oh|o|zero {number:ones}")
def _minutes(said: Said, number: int) -> int | None:
    is_padded = len(said.tokens[0].text) == 2 if said.tokens[0].key == "#digits" else number > 9
    is_counting = said.after in _UNITS or said.after in CONTEXT["counted"] or _is_a_day(said)
    return number if (is_padded or said.has("oh", "o", "zero")) and number < 60 and not is_counting else None


def _is_a_day(number: Said) -> bool:
    """As in "at 10 23 April", and not in "at ten thirty April 5"."""
    following = number.utterance.tokens[number.end + 1 : number.end + 2]
    return number.after in WORDS["symbols"]["month"] and not any(
        token.text[0].isdecimal() or token.text in WORDS["symbols"]["ordinal_word"] or token.text == "the"
        for token in following
    )


@rule("reading", "{hour:spoken}", "{hour:number} {minutes}")
def _spoken(said: Said, hour: int, minutes: int = 0) -> Clock | None:
    is_sure = said.tokens[0].key != "#digits" and minutes in (15, 30, 45) and hour <= 12 and said.has_ended
    return _clock(hour, minutes, sure=is_sure) if said.is_unbroken else None


@rule("reading", "oh|zero? {hour:number} hundred hours?")
def _hundred(said: Said, hour: int) -> Clock | None:
    return _clock(hour, 0, exact=True)


@rule("clock", "#digits h|hours {minutes}?")
def _with_hours(said: Said, minutes: int = 0) -> Clock | None:
    """ "1400 hours", "14h30", "at 9h". Otherwise "2h30" is a length."""
    text = said.tokens[0].text
    if len(text) == 4:
        return _clock(int(text[:2]), int(text[2:]), exact=True)
    is_clock = said.has("h") and said.before != "for" and (said.before == "at" or _LONGEST_IN_H < int(text) < 24)
    return _clock(int(text), minutes, exact=True, sure=bool(minutes)) if is_clock else None


rule.same("clock", "{reading}", "{impossible}")
rule.same("hour", "{clock}")
rule.table("half_day", {"am": 0, "a m": 0, "pm": 12, "p m?": 12, "in the am": 0, "in the pm": 12})


@rule("clock", "{reading} {oclock}? {half_day}", "{reading} a")
def _with_half_day(said: Said, reading: Clock, half_day: int = 0, oclock: bool = False) -> Clock | None:
    last = said.tokens[-1]
    if (last.text in ("a", "p") and last.start != said.tokens[0].start) or (last.pause and said.after in ("i", "we")):
        return None  # "at 3 a meeting", "at 3, am I free"
    if reading.hour > 12 and not half_day:
        raise ValueError("no such hour in the morning")
    return Clock(reading.hour % 12 + half_day, reading.minute, exact=True, sure=last.text != "a")


@rule("impossible", "{number} am|pm|o'clock")
def _impossible(said: Said, number: int) -> None:
    lacks_its_colon = 1 <= number // 100 <= 12 and number % 100 < 60  # "230 pm"
    if number > 24 and said.is_unbroken and not lacks_its_colon:
        raise ValueError("no clock shows this")


rule.table("oclock", {"o'clock": True, "o clock": True})


@rule("clock", "{reading} {oclock}? ish|sharp", "{reading} {oclock}")
def _stressed(said: Said, reading: Clock, oclock: bool = False) -> Clock:
    return reading._replace(sure=True)


@rule("clock", "{named_clock}")
def _named(said: Said, named_clock: int) -> Clock:
    return Clock(named_clock, exact=True, sure=True)


rule.table("offset", {"half": 30, "a? quarter": 15})
rule.same("offset", "{number} minute|minutes?")


@rule("clock", "{offset} past|after {hour}", "half {hour}")
def _past(said: Said, hour: Clock, offset: int = 30) -> Clock | None:
    is_count = said.has("after") and not said.has("quarter", "minutes") and offset not in (5, 10, 20, 25)
    if hour.minute or not 0 < offset < 60 or is_count or said.after in _UNITS or not said.is_unbroken:
        return None
    return Clock(hour.hour % 24, offset, hour.exact, sure=said.has("past", "quarter") or said.has_ended)


@rule("clock", "{offset} to|until|before {hour}")
def _to(said: Said, offset: int, hour: Clock) -> Clock | None:
    if hour.minute or not 0 < offset < 30 or said.is_half_old or said.after in _UNITS:
        return None
    if not said.has("quarter", "minutes") and _is_range(said, offset, hour):
        return None
    earlier = (hour.hour - 1) % 24 if hour.exact else hour.hour - 1 or 12
    return Clock(earlier, 60 - offset, hour.exact, sure=said.has_ended or hour.sure)


def _is_range(said: Said, offset: int, hour: Clock) -> bool:
    """ "Ten to three" is 2:50, but not after "from". Typed, it is a range unless "at" leads and it would be long."""
    if offset not in (5, 10, 20, 25) or said.before in ("from", "between") or not said.has("to"):
        return True
    if said.tokens[0].key != "#digits":
        return False
    return said.before != "at" or (offset <= 10 and (hour.hour - offset) % 12 <= _LONGEST_LIKELY_RANGE)


@rule("part_of_day", "{part}", "this|last {part}", "tonight")
def _part(said: Said, part: str = "evening") -> TimeSpan | None:
    is_led = (
        said.before in ("at", "the", "that") or said.before.endswith(("day", "morrow")) or said.before[:1].isdecimal()
    )
    if said.tokens[0].text == "night" and not (said.is_marked or (is_led and said.has_ended)):
        return None  # "quiz night"
    ahead = -1 if said.has("last") else 0 if said.has("this", "tonight") else None
    return TimeSpan(part=part, day=None if ahead is None else said.today + timedelta(ahead))


@rule("part_of_day", "am|pm")
def _half_day(said: Said) -> TimeSpan | None:
    """ "Friday pm"."""
    if said.after == "i" or not (said.before.endswith(("day", "morrow")) or said.leading(2) == ["in", "the"]):
        return None
    return TimeSpan(part="morning" if said.has("am") else "afternoon")


@rule("hours", "early|mid|late in? the? {span:part_of_day}", "early|mid|late {days_ahead} {span:part_of_day}")
def _early_or_late(said: Said, span: TimeSpan, days_ahead: int | None = None) -> TimeSpan:
    turn = WORDS["turns_of_parts"][span.part]
    after, before = (None, turn) if said.has("early") else (turn, None) if said.has("late") else (turn - 1, turn + 1)
    day = span.day if days_ahead is None else said.today + timedelta(days_ahead)
    return TimeSpan(day=day, part=span.part, after=_on_the_hour(after), before=_on_the_hour(before))


@rule("hours", "{hours_of_day}")
def _hours(said: Said, hours_of_day: tuple[int | None, int | None]) -> TimeSpan:
    return TimeSpan(after=_on_the_hour(hours_of_day[0]), before=_on_the_hour(hours_of_day[1]))


def _on_the_hour(hour: int | None) -> time | None:
    return None if hour is None else time(hour)


rule.same("hours", "{part_of_day}")


@rule("hours", "{now}", "{all_day}")
def _now_or_all_day(said: Said, now: bool = False, all_day: bool = False) -> TimeSpan:
    return TimeSpan(now=now, all_day=all_day)
