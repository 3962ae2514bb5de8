"""Booking a series, and changing one, some or all of its occurrences. 2 March 2027 is a Tuesday."""

from datetime import date, timedelta

import pytest
from calendar_files import PEOPLE, WEEKLY, event, save
from support import NOW, Chat, at, names, office_records, person

from graphturn import Policy
from graphturn.loaders import EventRecord

SYNC = "book sync with Maria every Monday at 10 for an hour, 6 times"
MONDAYS = [at(8, 10) + timedelta(weeks=week) for week in range(6)]  # the clocks change before the fourth


def called(engine, name):
    return [one for one in engine.events() if one.name == name]


def starts(engine, name="sync"):
    return [one.start for one in called(engine, name)]


def hold(engine, room, *times, who="Sean O'Brien"):
    room, who = (engine.find(name)[0].to_record() for name in (room, who))
    hour = timedelta(hours=1)
    engine.load([EventRecord(f"{room.name} {one}", "audit", one, one + hour, room, who) for one in times])


@pytest.fixture
def booked(wendy):
    assert len(wendy(SYNC, "yes").changes) == 6
    return wendy


@pytest.fixture
def ann(engine, tmp_path):
    """Her reading group began five weeks ago, and has no end."""
    began = ("DTSTART;TZID=Europe/Oslo:20270128T130000", "DURATION:PT1H", "RRULE:FREQ=WEEKLY")
    engine.load(save(tmp_path / "a.ics", event("rg", *began, *PEOPLE, title="reading group")))
    return Chat(engine, user="Ann Lee")


@pytest.mark.quick
def test_a_weekly_meeting_is_read_back_as_its_rule(engine):
    engine.load(office_records([person("Wing Lam", office="501"), person("Min Park", office="502")]))
    wendy = Chat(engine, user="Wendy Parker")
    asked = wendy("a weekly 1:1 with Wing Lam every monday at 10, 30 min")
    assert asked.text == (
        'You named no end, so it runs for a year. Shall I book "1:1" every Monday from 10:00 to 10:30 in Alpha, '
        "with Wing Lam, 52 times from Monday 8 March to Monday 28 February 2028?"
    )
    events = [change.after for change in wendy("yes").changes]
    assert events == called(engine, "1:1")
    assert [one.start for one in events] == [at(8, 10) + timedelta(weeks=week) for week in range(52)]
    assert {(one.series, *names(one.attendees)) for one in events} == {(events[0].series, "Wendy Parker", "Wing Lam")}
    assert [one.id.removeprefix(one.series) for one in events[2:4]] == ["_20270322T090000Z", "_20270329T080000Z"]
    assert events[0].to_dict()["series"] == events[0].series


def test_a_repetition_that_is_said_later_amends_the_draft(wendy):
    wendy("book a meeting called sync with Maria on Monday at 10 for an hour")
    assert "every Monday from 10:00 to 11:00" in wendy("make it weekly").text
    assert "every other week on Monday" in wendy("every other week instead").text
    assert "4 times from Monday 8 March to Monday 19 April" in wendy("until April 30").text
    wendy("on Thursday instead", "yes")
    assert starts(wendy.engine) == [at(4, 10) + timedelta(weeks=week) for week in range(0, 10, 2)]


def test_a_series_can_become_one_meeting_again(wendy):
    (change,) = wendy(SYNC, "no, just once", "yes").changes
    assert (change.after.start, change.after.series) == (MONDAYS[0], None)


def test_a_series_has_a_limit_and_needs_a_date(wendy):
    text = wendy("add stretching every day at 7 am until 1 March 2030").text
    assert "366 times at most" in text and "366 times from tomorrow to Thursday 2 March 2028" in text
    asked = wendy("never mind", "add yoga every Friday at 7 am until tomorrow")
    assert (asked.awaiting, asked.text) == ("date", "It would end before its first date. Until when should it run?")


def test_a_yes_may_repeat_the_rule_but_not_pick_a_date(office):
    for answer, count in [("yes, the 8th", 0), ("yes, every Tuesday", 0), ("yes, every Monday with Maria", 6)]:
        assert len(Chat(office, user="Wendy Parker")(SYNC, answer).changes) == count, answer


def test_a_room_that_is_free_each_time_is_preferred_and_clashes_are_named(wendy):
    hold(wendy.engine, "Alpha", MONDAYS[2], MONDAYS[4], who="Maria Okafor")
    assert wendy(SYNC).text.startswith("Maria Okafor has a clash on 22 March and 5 April: the audit. Shall I")
    assert {change.after.room.name for change in wendy("yes").changes} == {"Beta"}


def test_the_dates_with_another_room_or_none_are_named(wendy):
    hold(wendy.engine, "Alpha", *MONDAYS[1:3])
    hold(wendy.engine, "Beta", *MONDAYS[2:5])
    assert "so it is in Beta on 15 March, and has no room on 22 March." in wendy(SYNC).text
    rooms = [change.after.room and change.after.room.name for change in wendy("yes").changes]
    assert rooms == ["Alpha", "Beta", None, "Alpha", "Alpha", "Alpha"]


def test_a_room_that_was_taken_since_the_read_back_stops_all_of_it(wendy):
    wendy(SYNC)
    hold(wendy.engine, "Alpha", MONDAYS[5])
    assert (wendy("yes").outcome, starts(wendy.engine)) == ("refused", [])


def test_a_series_is_not_booked_twice(booked):
    assert booked(SYNC).text == "You already have the sync on Monday 8 March at 10:00, so I haven't booked it again."


def test_a_policy_that_refuses_one_date_refuses_the_series(open_engine):
    class NoApril(Policy):
        def refusal(self, change, speaker):
            return "April is closed." if change.event.start.month == 4 else None

    engine = open_engine(policy=NoApril())
    engine.load(office_records())
    turn = Chat(engine, user="Wendy Parker")(SYNC)
    assert (turn.outcome, turn.text) == ("refused", "April is closed.")


def test_the_next_occurrence_is_assumed_until_all_are_asked_for(booked):
    asked = booked("cancel the sync")
    assert asked.text == (
        'The sync repeats, and this is for one date. You can say "all of them". '
        "Shall I cancel the sync on Monday 8 March at 10:00?"
    )
    asked = booked("no, all of them")
    assert asked.text == "Shall I cancel the sync on 6 dates from Monday 8 March to Monday 12 April?"
    booked("yes")
    assert (starts(booked.engine), len(booked.engine.events())) == ([], 4)


def test_all_of_them_is_no_yes_to_one_date(booked):
    turn = booked("cancel the sync", "yes, all of them")
    assert (turn.changes, "on 6 dates" in turn.text) == ((), True)


@pytest.mark.parametrize(
    ("texts", "left"),
    [
        (["cancel the sync on March 22"], [0, 1, 3, 4, 5]),
        (["cancel the sync", "no, the one on March 22"], [0, 1, 3, 4, 5]),
        (["cancel the sync from March 22 onwards"], [0, 1]),
        (["cancel the sync until March 25"], [3, 4, 5]),
        (["cancel all the syncs in April"], [0, 1, 2, 3]),
        (["cancel the whole sync series"], []),
    ],
)
def test_which_occurrences_are_cancelled(booked, texts, left):
    booked(*texts, "yes")
    assert (starts(booked.engine), len(booked.engine.events())) == ([MONDAYS[n] for n in left], 4 + len(left))


@pytest.mark.quick
def test_from_now_on_is_the_next_one_and_those_that_follow(ann):
    before = ann.engine.events()
    asked = ann("move the reading group to 3pm from now on")
    assert asked.text == (
        "Shall I move the reading group to every Thursday from 15:00 to 16:00, "
        "52 times from Thursday 4 March to Thursday 24 February 2028?"
    )
    assert len(ann("yes").changes) == 52
    after = ann.engine.events()
    assert after[:5] == before[:5]
    assert [(one.id, one.start) for one in after[5:]] == [(one.id, one.start.replace(hour=15)) for one in before[5:]]
    ann("undo that", "yes")
    assert ann.engine.events() == before


def test_each_moves_to_another_day_of_its_week(ann):
    asked = ann("move the reading group to Mondays")
    assert "The one on Thursday 4 March at 13:00 stays" in asked.text
    ann("yes")
    assert starts(ann.engine, "reading group")[5:8] == [at(4, 13), at(8, 13), at(15, 13)]


def test_a_move_to_another_weekday_can_be_narrowed_to_one_date(booked):
    (change,) = booked("move the sync to Tuesdays", "no, just this once", "yes").changes
    assert (change.before.start, change.after.start) == (at(8, 10), at(9, 10))


def test_past_occurrences_are_left_alone(ann):
    assert "is over" in ann("cancel the reading group on 25 February 2027").text
    ann("cancel the reading group for good", "yes")
    assert [one.start < NOW for one in ann.engine.events()] == [True] * 5


def test_a_moved_series_takes_a_room_that_is_free(booked):
    hold(booked.engine, "Alpha", MONDAYS[3].replace(hour=14))
    asked = booked("move the sync to 2 pm from now on")
    assert asked.text.startswith("Alpha is not free for all of them.")
    assert {(one.after.start.hour, one.after.room.name) for one in booked("yes").changes} == {(14, "Beta")}


def test_names_and_guests_of_a_series(booked):
    engine = booked.engine
    booked("rename the sync to planning", "yes")
    assert starts(engine, "planning") == MONDAYS
    booked("invite Sean to the planning from now on", "yes")
    booked("take Sean off the planning on March 15", "yes")
    Chat(engine, user="Maria Okafor")("take me off the planning for good", "yes")
    Chat(engine, user="Mark Suarez")("add me to the next planning", "yes")
    guests = [[name.split()[0] for name in names(one.attendees)] for one in called(engine, "planning")]
    assert guests == [["Mark", "Sean", "Wendy"], ["Wendy"], *[["Sean", "Wendy"]] * 4]
    assert Chat(engine, user="Sean O'Brien")("cancel the whole planning series").outcome == "refused"


def test_a_booked_and_a_cancelled_series_are_undone(booked):
    before = booked.engine.events()
    booked("cancel the whole sync series", "yes", "undo that", "yes")
    assert booked.engine.events() == before
    booked("undo that", "yes")
    assert starts(booked.engine) == []


def test_a_repetition_that_a_change_cannot_use_is_refused(booked):
    for text, part in [
        ("make the design review weekly", "can't make the design review repeat"),
        ("move the sync to every other week", "can't change how the sync repeats"),
        ("cancel the sync every other Monday", "can't change how the sync repeats"),
        ("cancel the design review every Tuesday", "does not repeat"),
    ]:
        turn = booked(text)
        assert (turn.outcome, part in turn.text) == ("refused", True), text
    text = booked("is Maria free every Friday at 10").text
    assert '"every Friday"' in text and text.endswith("Maria Okafor is free on Friday 5 March at 10:00.")


def test_the_next_review_is_the_speakers(wendy):
    engine = wendy.engine
    own, other = (engine.find(name)[0].to_record() for name in ("Wendy Parker", "Sean O'Brien"))
    hours = [at(2, 9) + timedelta(hours=hour) for hour in range(5000)]
    kinds = [("standup", own), *[("review", other)] * 3, ("review", own), *[("review", other)] * 45]
    engine.load(
        EventRecord(f"event-{n}", kinds[n % 50][0], start, start + timedelta(minutes=20), organizer=kinds[n % 50][1])
        for n, start in enumerate(hours)
    )
    (change,) = wendy("cancel the next review", "yes").changes
    assert (change.before.name, change.before.start, change.after) == ("review", at(2, 13), None)


def test_the_next_of_a_kind_is_never_another_meeting(booked):
    assert booked("cancel the next seminar").outcome == "unknown"
    booked("cancel all my meetings", "only the next one")
    assert names(change.before for change in booked("yes").changes) == ["web-readiness status update"]


def test_part_of_a_title_finds_ones_own_event(wendy):
    own, other = (wendy.engine.find(name)[0].to_record() for name in ("Wendy Parker", "Sean O'Brien"))
    wendy.engine.load(
        [
            EventRecord("mine", "Dentist, check-up", at(9, 9), at(9, 10), organizer=own),
            EventRecord("his", "dentist appointment", at(5, 9), at(5, 10), organizer=other),
        ]
    )
    assert wendy("cancel my dentist appointment", "yes").changes[0].before.id == "mine"


def test_a_loaded_series_keeps_a_change_when_it_is_loaded_again(engine, tmp_path):
    engine.load(path := save(tmp_path / "a.ics", event("sync", *WEEKLY, *PEOPLE)))
    Chat(engine, user="Ann Lee")("move the sync to 2 pm from now on", "yes")
    engine.load(path)
    assert [(one.date(), one.hour) for one in starts(engine)[:2]] == [(date(2027, 3, 1), 10), (date(2027, 3, 8), 14)]
