"""A rule gives days, and those days give the rule back."""

from datetime import date, datetime, time, timedelta

import pytest
from support import OSLO

from graphturn import Event
from graphturn.core.voice import shipped_voice
from graphturn.reception.series import amended, days_of, first_day, repetition_of
from graphturn.understand.times.values import Repetition

TODAY = date(2027, 3, 2)


def spoken(days):
    starts = [datetime.combine(day, time(10), OSLO) for day in days]
    repetition = repetition_of([Event("e", "sync", start, start + timedelta(hours=1)) for start in starts])
    return repetition and shipped_voice().say("repeats", repetition)


@pytest.mark.parametrize(
    ("repetition", "first", "count", "words"),
    [
        (Repetition("week", weekdays=(0,)), "03-08", 52, "every Monday"),
        (Repetition(), "03-02", 52, "every Tuesday"),
        (Repetition("week", 2, (0,), count=4), "03-08", 4, "every other week on Monday"),
        (Repetition("week", 4, (4,), count=5), "03-05", 5, "every 4 weeks on Friday"),
        (Repetition("week", 1, (0, 2, 4), lasting=timedelta(14)), "03-03", 6, "every Monday, Wednesday and Friday"),
        (Repetition("week", 1, (0, 1, 2, 3, 4), until=date(2027, 3, 31)), "03-02", 22, "every weekday"),
        (Repetition("day", count=3), "03-02", 3, "every day"),
        (Repetition("day", 2, count=9), "03-02", 9, "every other day"),
        (Repetition("month", month_day=21), "03-21", 12, "every month on the 21st"),
        (Repetition("month", 3, count=4), "03-02", 4, "every 3 months on the 2nd"),
        (Repetition("month", weekdays=(0,), nth=1), "04-05", 12, "every month on the first Monday"),
        (Repetition("month", weekdays=(4,), nth=-1), "03-26", 12, "every month on the last Friday"),
        (Repetition("year"), "03-02", 5, "every year"),
    ],
)
def test_the_days_of_a_rule_and_the_rule_of_those_days(repetition, first, count, words):
    days = days_of(repetition, first_day(repetition, TODAY))
    assert (f"{days[0]:%m-%d}", len(days), spoken(days)) == (first, count, words)


def test_a_rule_outlasts_a_few_exceptions_but_is_not_made_up():
    mondays = [date(2027, 3, 8) + timedelta(weeks=week) for week in range(8)]
    assert spoken([mondays[0] + timedelta(2), *mondays[1:3], *mondays[4:]]) == "every Monday"
    assert spoken([date(2027, 3, 8), date(2027, 3, 17), date(2027, 5, 1), date(2027, 5, 28)]) is None
    assert spoken(mondays[:1]) is None


def test_what_is_said_later_replaces_only_what_it_speaks_of():
    mondays = Repetition("week", weekdays=(0,), count=6)
    assert amended(mondays, Repetition("week", 2)) == Repetition("week", 2, (0,), count=6)
    assert amended(mondays, Repetition(until=TODAY)) == Repetition("week", weekdays=(0,), until=TODAY)
    assert amended(mondays, Repetition("day")) == Repetition("day", count=6)
