from datetime import UTC, datetime, timedelta, timezone

import pytest
from support import OSLO, Chat, at, named_event, names

from graphturn import Engine
from graphturn.loaders import EntityRecord, EventRecord

ROOM = EntityRecord("Alpha", "Alpha", "room", scheme="room")


def test_a_time_without_a_zone_is_in_the_engines(engine):
    engine.load(
        [
            EventRecord("a", "aware", datetime(2027, 3, 3, 10, tzinfo=UTC), datetime(2027, 3, 3, 11, tzinfo=UTC)),
            EventRecord("n", "naive", datetime(2027, 3, 3, 10), datetime(2027, 3, 3, 11)),
        ]
    )
    assert [(one.name, one.start) for one in engine.events()] == [("naive", at(3, 10)), ("aware", at(3, 11))]


def test_back_to_back_in_two_zones_is_no_clash(office, open_engine):
    plus_one = timezone(timedelta(hours=1))
    records = [
        EventRecord("a", "first talk", datetime(2027, 3, 5, 9, tzinfo=UTC), datetime(2027, 3, 5, 10, tzinfo=UTC), ROOM),
        EventRecord(
            "b",
            "second talk",
            datetime(2027, 3, 5, 11, tzinfo=plus_one),
            datetime(2027, 3, 5, 12, tzinfo=plus_one),
            ROOM,
        ),
    ]
    assert office.load(records).warnings == ()
    office.close()
    reopened = open_engine()
    assert named_event(reopened, "first talk").end == named_event(reopened, "second talk").start
    booked = (
        Chat(reopened, user="Mark Suarez")("book Alpha on friday at 12 for an hour and call it lunch", "yes")
        .changes[0]
        .after
    )
    assert (booked.room.name, booked.start) == ("Alpha", at(5, 12))


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        (datetime(2027, 3, 9, 23, 30, tzinfo=UTC), datetime(2027, 3, 11, 14, tzinfo=UTC)),
        (datetime(2027, 3, 26, 23, 30, tzinfo=UTC), datetime(2027, 3, 28, 13, tzinfo=UTC)),  # the eve of summer time
        (datetime(2027, 3, 27, 23, 30, tzinfo=UTC), datetime(2027, 3, 29, 13, tzinfo=UTC)),  # its first night
    ],
)
def test_tomorrow_at_3_said_after_midnight(wendy, said, meant):
    turn = wendy("book a meeting called sync with Mark tomorrow at 3 for an hour", "yes", now=said)
    assert turn.changes[0].after.start == meant == meant.astimezone(OSLO).replace(hour=15)


@pytest.mark.parametrize(
    ("when", "start", "minutes"),
    [
        ("a week from Thursday at ten to three for three quarters of an hour", at(11, 14, 50), 45),
        ("on the last Friday of the month at 9am EST for an hour", at(26, 14), 60),
        ("on Thursday from 10pm to 1am", at(4, 22), 180),
    ],
)
def test_a_booking_is_at_the_time_as_it_was_said(wendy, when, start, minutes):
    (change,) = wendy(f"book a meeting called sync with Mark {when}", "yes").changes
    assert (change.after.start, change.after.end - change.after.start) == (start, timedelta(minutes=minutes))


@pytest.mark.parametrize("when", ["on February 30 at 3", "tomorrow at 3pm IST", "on Thursday the 12th at 3"])
def test_a_time_that_is_unclear_is_not_read_back(wendy, when):
    turn = wendy(f"book a meeting called sync with Mark {when} for an hour")
    assert turn.awaiting in ("date", "time")


def test_may_is_no_date(office):
    turn = Chat(office)("may I see Mark's calendar")
    assert "times" not in turn.acts[0].arguments
    assert names(turn.answers) == ["design review", "users workshop"]


@pytest.fixture(scope="module")
def listener():
    with Engine.open(":memory:", timezone="Europe/Oslo") as engine:
        yield engine


@pytest.mark.parametrize(
    ("words", "times", "minutes"),
    [
        ("tomorrow at 3", {"day": "2027-03-03", "clock": "15:00:00"}, None),
        ("on tuesday at nine thirty", {"day": "2027-03-02", "clock": "09:30:00"}, None),
        ("next tuesday at half past two", {"day": "2027-03-09", "clock": "14:30:00"}, None),
        ("on April 2nd at 8 a.m. for an hour and a half", {"day": "2027-04-02", "clock": "08:00:00"}, 90),
        ("on the 5th of May at noon for 45 minutes", {"day": "2027-05-05", "clock": "12:00:00"}, 45),
        ("the day after tomorrow from 11 to 1", {"day": "2027-03-04", "clock": "11:00:00", "until": "13:00:00"}, None),
        ("tomorrow 2-3pm", {"day": "2027-03-03", "clock": "14:00:00", "until": "15:00:00"}, None),
        ("tomorrow 14:00 - 15:30", {"day": "2027-03-03", "clock": "14:00:00", "until": "15:30:00"}, None),
        ("tomorrow from 9-10", {"day": "2027-03-03", "clock": "09:00:00", "until": "10:00:00"}, None),
        ("tomorrow 7-8pm", {"day": "2027-03-03", "clock": "19:00:00", "until": "20:00:00"}, None),
        ("tomorrow 9-5pm", {"day": "2027-03-03", "clock": "09:00:00", "until": "17:00:00"}, None),
        ("friday afternoon for two hours", {"day": "2027-03-05", "part": "afternoon"}, 120),
        ("on 2027-03-12 at 16:15 for half an hour", {"day": "2027-03-12", "clock": "16:15:00"}, 30),
    ],
)
def test_times_and_durations(listener, words, times, minutes):
    (act,) = listener.turn(f"book a meeting {words}", now=at(2, 8), commit=False).acts
    assert (act.arguments["times"], act.arguments.get("minutes")) == ([times], minutes)


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("last Friday", "2027-02-26"),
        ("last Tuesday", "2027-02-23"),
        ("last week", "2027-02-22"),
        ("on Monday last week", "2027-02-22"),
        ("on Thursday next week", "2027-03-11"),
        ("on Thursday this week", "2027-03-04"),
    ],
)
def test_a_day_is_counted_backwards_and_by_weeks(wendy, said, day):
    assert wendy(f"what meetings do I have {said}").acts[0].arguments["times"][0]["day"] == day
