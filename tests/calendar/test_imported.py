"""What imported calendars have and bookings do not: private, all-day and recurring events."""

from pathlib import Path

import pytest
from support import Chat, at

TEAM = Path(__file__).parent.parent.parent / "examples" / "team.ics"


@pytest.fixture
def team(engine):
    engine.load(TEAM)
    return engine


def test_a_private_event_is_called_so(team):
    assert "with a private appointment until 14:00" in Chat(team)("is Priya free tomorrow at 1 pm").text


def test_an_all_day_event_has_no_clock_time(team):
    for text, part in [
        ("when is the summer outing", "is all day on Thursday 10 June."),
        ("how long is the summer outing", "lasts all day."),
        ("what meetings does Amara have on June 10", "the summer outing all day"),
        ("is Amara free on June 10", "is busy on Thursday 10 June"),
    ]:
        reply = Chat(team)(text).text
        assert part in reply and "0:00" not in reply, text


def test_a_question_or_a_change_is_about_the_next_occurrence(team):
    for text, now, start in [
        ("when is the design sync", at(2, 9), at(8, 14)),
        ("when is the design sync", at(8, 15), at(15, 10)),
        ("when was the last design sync", at(16, 9), at(15, 10)),
        ("when is the design sync on March 22", at(2, 9), at(22, 10)),
    ]:
        assert Chat(team, now=now)(text).answers[0].value == start, text
    assert Chat(team, user="Nora Lindqvist")("cancel the design sync", "yes").changes[0].before.start == at(8, 14)


def test_a_holiday_that_is_listed_for_each_year(engine, data):
    engine.load(data / "calendars" / "outlook-holidays.ics")
    turn = Chat(engine, now=at(2, 9).replace(year=2015))("when is Christmas Day")
    assert turn.text == "Germany: Christmas Day is all day on Friday 25 December."
