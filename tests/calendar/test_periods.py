"""From words to days, clock times and periods, with no model and no store. Today is Tuesday 2 March 2027."""

from datetime import date, time, timedelta

import pytest
from support import NOW, at

from graphturn.core.text import split_words
from graphturn.understand.mentions.spans import TaggedWord
from graphturn.understand.times.finding import find_times
from graphturn.understand.times.periods import timing_of
from graphturn.understand.times.values import Period


def _periods(s):
    return timing_of(s).periods


def march(day):
    return date(2027, 3, day)


def spans(text, awaiting=None, today=None):
    words = [TaggedWord(*word, act="book") for word in split_words(text)]
    return find_times(
        words, text, NOW if today is None else NOW.replace(today.year, today.month, today.day), awaiting=awaiting
    )


@pytest.mark.parametrize(
    ("text", "first", "days"),
    [
        ("today", march(2), 1),
        ("yesterday", march(1), 1),
        ("the day after tomorrow", march(4), 1),
        ("in three days", march(5), 1),
        ("on Tuesday", march(2), 1),
        ("next Tuesday", march(9), 1),
        ("on Monday", march(8), 1),
        ("last Tuesday", date(2027, 2, 23), 1),
        ("Monday this week", march(1), 1),
        ("Thursday next week", march(11), 1),
        ("on the 1st", date(2027, 4, 1), 1),
        ("on the twenty first", march(21), 1),
        ("the 5th of May", date(2027, 5, 5), 1),
        ("February 20", date(2027, 2, 20), 1),
        ("2028-02-29", date(2028, 2, 29), 1),
        ("this week", march(2), 6),
        ("next week", march(8), 7),
        ("last week", date(2027, 2, 22), 7),
        ("this weekend", march(6), 2),
    ],
)
def test_days(text, first, days):
    assert _periods(spans(text)) == (Period(first, days),)


@pytest.mark.parametrize(
    ("today", "text", "day"),
    [
        (date(2027, 12, 31), "tomorrow", date(2028, 1, 1)),
        (date(2027, 12, 20), "January 5", date(2028, 1, 5)),
        (date(2028, 1, 3), "December 30", date(2027, 12, 30)),
        (date(2028, 2, 28), "tomorrow", date(2028, 2, 29)),
        (date(2027, 2, 1), "on the 31st", march(31)),
        (march(31), "on Friday", date(2027, 4, 2)),
        (march(7), "next week", march(8)),
        (march(6), "next weekend", march(13)),
    ],
)
def test_days_at_the_end_of_a_week_a_month_or_a_year(today, text, day):
    assert [span.day for span in spans(text, today=today)] == [day]


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("at 9", Period(clock=time(9))),
        ("at 3", Period(clock=time(15))),
        ("at 3 a.m.", Period(clock=time(3))),
        ("at 03:00", Period(clock=time(3))),
        ("12am", Period(clock=time(0))),
        ("12pm", Period(clock=time(12))),
        ("at noon", Period(clock=time(12))),
        ("at nine thirty", Period(clock=time(9, 30))),
        ("half past two", Period(clock=time(14, 30))),
        ("quarter to one", Period(clock=time(12, 45))),
        ("at 8 in the evening", Period(part="evening", clock=time(20))),
        ("at 6 in the morning", Period(part="morning", clock=time(6))),
        ("from 11:00 to 1", Period(clock=time(11), until=time(13))),
        ("7-8pm", Period(clock=time(19), until=time(20))),
        ("9-5pm", Period(clock=time(9), until=time(17))),
        ("14:00 – 15:30", Period(clock=time(14), until=time(15, 30))),
        ("this afternoon", Period(march(2), part="afternoon")),
        ("tonight", Period(march(2), part="evening")),
        ("right now", Period(now=True)),
    ],
)
def test_times_of_day(text, period):
    assert _periods(spans(text)) == (period,)


def test_a_second_day_starts_a_second_period():
    assert _periods(spans("tomorrow at 9 or Friday at 2")) == (
        Period(march(3), clock=time(9)),
        Period(march(5), clock=time(14)),
    )


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("for an hour", 60),
        ("half an hour", 30),
        ("a quarter of an hour", 15),
        ("an hour and a half", 90),
        ("two and a half hours", 150),
        ("forty five minutes", 45),
    ],
)
def test_durations(text, minutes):
    assert [span.duration for span in spans(text)] == [timedelta(minutes=minutes)]


@pytest.mark.parametrize("text", ["may I come in", "3 people", "room 12", "a 2-3 split"])
def test_what_is_no_time(text):
    assert spans(text) == []


@pytest.mark.parametrize(
    ("text", "awaiting", "clock", "duration"),
    [
        ("2", "time", time(2), None),
        ("2", "duration", None, timedelta(hours=2)),
        ("twenty", "duration", None, timedelta(minutes=20)),
        ("at 2", "duration", time(2), None),
    ],
)
def test_a_bare_number_answers_the_question(text, awaiting, clock, duration):
    assert [(span.clock, span.duration) for span in spans(text, awaiting)] == [(clock, duration)]


@pytest.mark.parametrize(
    ("period", "inside", "outside"),
    [
        (Period(march(3)), at(3, 23, 59), at(4, 0)),
        (Period(march(3), days=2), at(4, 12), at(2, 12)),
        (Period(part="morning"), at(9, 11, 59), at(9, 12)),
        (Period(clock=time(9)), at(9, 9), at(9, 9, 30)),
        (Period(march(3), clock=time(9), until=time(11)), at(3, 10, 30), at(3, 11)),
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
    ],
)
def test_a_correction_replaces_only_what_it_speaks_of(earlier, later, result):
    assert earlier.updated(later) == result
