"""From words to periods, lengths and repetitions, with no model or store. Today is Tuesday 2 March 2027, in Oslo."""

import re
from dataclasses import fields
from datetime import date, datetime, time, timedelta
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest
from support import at

from graphturn.core.text import split_words
from graphturn.understand.mentions.spans import TaggedWord
from graphturn.understand.times.finding import TIME_WORDS, find_times
from graphturn.understand.times.periods import timing_of
from graphturn.understand.times.values import Period

NOW = at(2, 8)
CASES = [
    tuple(part.strip() for part in line.split("=>"))
    for line in Path(__file__).with_name("times.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
]
MARKED = re.compile(r"<(\w+):([^>]*)>")


def march(day):
    return date(2027, 3, day)


def spans(marked, now=NOW, awaiting=None, cue=None):
    """In `marked`, <old:Friday> gives words a cue, and <name:April> hides them."""
    words, text = [], ""
    for place, part in enumerate(pieces := MARKED.split(marked)):
        if place % 3 != 1:
            own = pieces[place - 1] if place % 3 else cue
            words += [
                TaggedWord("\0" if own == "name" else word, len(text) + start, len(text) + end, "book", cue=own)
                for word, start, end in split_words(part)
            ]
            text += part
    return find_times(words, text, now, awaiting=awaiting), text


def read(marked, **context):
    found, text = spans(marked, **context)
    timing = timing_of(found)
    parts = [written(period) for period in timing.periods]
    parts += [f"length {written(timing.duration)}"] if timing.duration else []
    parts += [f"repeats {written(timing.repetition)}".strip()] if timing.repetition else []
    return "; ".join(parts + [f"unclear: {text[one.start : one.end]}" for one in found if one.unclear])


def written(value):
    match value:
        case date():
            return str(value).removeprefix("2027-")
        case time():
            return f"{value:%H:%M}"
        case timedelta():
            return f"{value.days}d" * bool(value.days) + f"{value.seconds // 60}m" * bool(value.seconds)
        case tuple():
            return ",".join(map(str, value))
        case str() | int():
            return str(value)
    said = {one.name: getattr(value, one.name) for one in fields(value) if getattr(value, one.name) != one.default}
    return " ".join(
        name if own is True else written(own) if name in ("day", "part", "clock", "unit") else f"{name}={written(own)}"
        for name, own in said.items()
    )


@pytest.mark.parametrize(("text", "meaning"), CASES)
def test_what_words_of_time_mean(text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize(
    ("today", "text", "meaning"),
    [
        (date(2027, 12, 31), "tomorrow", "2028-01-01"),
        (date(2027, 12, 20), "January 5", "2028-01-05"),
        (date(2028, 1, 3), "December 30", "12-30"),
        (date(2028, 1, 20), "December 10", "2028-12-10"),
        (date(2028, 1, 20), "what was on December 10", "12-10"),
        (date(2028, 2, 28), "tomorrow", "2028-02-29"),
        (date(2027, 2, 1), "on the 31st", "03-31"),
        (date(2027, 1, 31), "in a month", "02-28"),
        (march(31), "on Friday", "04-02"),
        (march(7), "next week", "03-08 days=7"),
        (march(6), "next weekend", "03-13 days=2"),
    ],
)
def test_days_at_the_end_of_a_week_a_month_or_a_year(today, text, meaning):
    assert read(text, now=datetime.combine(today, NOW.timetz())) == meaning


@pytest.mark.parametrize(
    ("zone", "meaning"), [("America/Chicago", "04-05"), ("Asia/Tokyo", "05-04"), ("UTC", "unclear: 4/5")]
)
def test_the_zone_tells_whether_the_month_comes_first(zone, meaning):
    assert read("on 4/5", now=NOW.replace(tzinfo=ZoneInfo(zone))) == meaning


def test_an_hour_from_now_is_elapsed_time_when_the_clocks_change():
    assert read("in an hour", now=at(28, 1, 30)) == "03-28 03:30"


@pytest.mark.parametrize(
    ("text", "awaiting", "meaning"),
    [
        ("2", "time", "14:00"),
        ("2", "duration", "length 120m"),
        ("1.5", "duration", "length 90m"),
        ("forty five", "duration", "length 45m"),
        ("at 2", "duration", "14:00"),
        ("the second", "date", "03-02"),
        ("2", None, ""),
    ],
)
def test_a_bare_number_answers_the_question(text, awaiting, meaning):
    assert read(text, awaiting=awaiting) == meaning


HOURS = "twelve one two three four five six seven eight nine ten eleven".split()  # noqa: SIM905


def day_wordings(day):
    ahead, weekday = (day - NOW.date()).days, f"{day:%A}"
    nth = f"{day.day}{'th' if 10 < day.day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 10, 'th')}"
    yield from (f"on {day:%B} {nth}", f"on {day:%a} {day.day} {day:%b}", f"on the {nth} of {day:%B}, {day.year}")
    yield from (f"on {day}", f"on {day.day}.{day.month}.{day.year}", f"in {ahead} days")
    yield f"on the {('first', 'second', 'third', 'fourth', 'last')[(day.day - 1) // 7]} {weekday} of {day:%B}"
    if ahead >= 7:
        yield f"{ahead // 7} weeks from {weekday}"
    if ahead < 28:
        yield f"on {weekday} the {nth}"


def clock_wordings(clock):
    hour, minute = clock.hour % 12 or 12, clock.minute
    part = f"in the {'morning' if clock.hour < 12 else 'afternoon' if clock.hour < 18 else 'evening'}"
    half = "am" if clock.hour < 12 else "pm"
    yield from (f"at {hour}:{minute:02}{half}", f"{hour}.{minute:02} {half[0].upper()}.M.", f"at {clock:%H%M} hours")
    yield from (f"at {clock:%H:%M}", f"at {hour} {minute:02} {part}")
    amount = {0: "", 15: "quarter past", 30: "half past", 45: "a quarter to", 50: "ten to"}[minute]
    if minute <= 30 or hour != 11:
        yield f"at {amount} {HOURS[(hour + (minute > 30)) % 12]} {part}"


@pytest.mark.parametrize("cue", [None, "time"])
def test_each_wording_of_a_moment_is_read_as_it(cue):
    random = Random(0)
    for _ in range(1000):
        day = NOW.date() + timedelta(random.randint(2, 290))
        clock, minutes = time(random.randint(6, 23), random.choice([0, 15, 30, 45, 50])), random.choice([30, 90, 150])
        parts = [random.choice(list(day_wordings(day))), random.choice(list(clock_wordings(clock)))]
        parts.append(random.choice([f"for {minutes} mins", f"for {minutes / 60} hours", f"for {minutes // 60}h30"]))
        random.shuffle(parts)
        text = random.choice([" ", ", "]).join(parts)
        found, _ = spans(text, cue=cue)
        timing = timing_of(found)
        assert [(one.day, one.clock, one.until) for one in timing.periods] == [(day, clock, None)], text
        assert (timing.duration, timing.repetition) == (timedelta(minutes=minutes), None), text
        assert not any(one.unclear for one in found), text


def test_any_jumble_of_words_is_read_and_loses_no_weekday():
    random = Random(0)
    words = sorted(word for word in TIME_WORDS if word[0] != "#")
    common = [
        "0",
        "3",
        "12",
        "31",
        "99",
        "9999",
        "5th",
        "3:30",
        "1.5",
        "2/3",
        "-",
        "friday",
        "to",
        "every",
        "at",
        "for",
    ]
    for _ in range(3000):
        text = " ".join(random.choice(random.choice([words, common])) for _ in range(random.randint(1, 9)))
        found, _ = spans(text, cue=random.choice([None, "time"]), awaiting=random.choice([None, "time", "duration"]))
        timing_of(found)
        for weekday in re.finditer(r"\bfriday\b", text):
            assert any(one.start <= weekday.start() < one.end for one in found), text


@pytest.mark.parametrize(
    ("period", "inside", "outside"),
    [
        (Period(march(3)), at(3, 23, 59), at(4, 0)),
        (Period(march(3), days=2), at(4, 12), at(2, 12)),
        (Period(part="morning"), at(9, 11, 59), at(9, 12)),
        (Period(clock=time(9)), at(9, 9), at(9, 9, 30)),
        (Period(march(3), clock=time(9), until=time(11)), at(3, 10, 30), at(3, 11)),
        (Period(clock=time(9), until=time(11)), at(9, 9), at(9, 8, 59)),
        (Period(march(3), clock=time(22), until=time(1)), at(4, 0, 30), at(3, 0, 30)),
        (Period(after=time(14)), at(3, 14), at(3, 13, 59)),
        (Period(march(3), part="morning", before=time(10)), at(3, 9), at(3, 10)),
        (Period(march(3), all_day=True), at(3, 0), at(4, 0)),
    ],
)
def test_what_a_period_covers(period, inside, outside):
    assert (period.covers(inside), period.covers(outside)) == (True, False)


@pytest.mark.parametrize(
    ("earlier", "later", "result"),
    [
        (Period(march(3), clock=time(9)), Period(march(5)), Period(march(5), clock=time(9))),
        (Period(march(3), part="morning"), Period(clock=time(15)), Period(march(3), clock=time(15))),
        (Period(clock=time(9), until=time(10)), Period(clock=time(11)), Period(clock=time(11))),
        (Period(march(8), days=7), Period(march(9)), Period(march(9))),
        (Period(march(8), days=7), Period(part="morning"), Period(march(8), 7, "morning")),
        (Period(march(3), clock=time(9)), Period(now=True), Period(now=True)),
        (Period(now=True), Period(march(3)), Period(march(3))),
        (Period(march(3), clock=time(9)), Period(after=time(14)), Period(march(3), after=time(14))),
        (Period(march(3), after=time(14)), Period(march(5)), Period(march(5), after=time(14))),
        (Period(march(3), before=time(12)), Period(clock=time(15)), Period(march(3), clock=time(15))),
        (Period(march(3), clock=time(9)), Period(all_day=True), Period(march(3), all_day=True)),
        (Period(march(3), all_day=True), Period(clock=time(9)), Period(march(3), clock=time(9))),
        (Period(clock=time(19)), Period(until=time(9), before=time(9)), Period(clock=time(19), until=time(21))),
    ],
)
def test_a_correction_replaces_only_what_it_speaks_of(earlier, later, result):
    assert earlier.updated(later) == result
