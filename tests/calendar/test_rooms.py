"""A room is chosen by its seats, its equipment and its floor."""

import pytest
from support import Chat, at, names

STAFF = "Name,Department,Office\n" + "".join(
    f"{name},{group},{office}\n"
    for office, (name, group) in enumerate(
        [("Ann Lee", "Legal"), ("Bo Ek", "Sales"), ("Cy Roe", "Sales"), ("Di Wu", "Sales"), ("Ed Fox", "Sales")], 301
    )
)
TABLES = {
    "a list": 'Room,Floor,Seats,Equipment\nAsh,0,12,Projector; Whiteboards\nElm,2,4,"Screen, phone"\nOak,1,8,Screen\n',
    "columns": "Room,Level,Capacity,Projector,TV\nAsh,Ground,12 people,yes,no\nElm,2nd,4,no,Y\nOak,1st,8,,TRUE\n",
}
WHEN = "tomorrow from 10 to 11"


def desk(engine, tmp_path, rooms):
    for name, text in (("staff.csv", STAFF), ("rooms.csv", rooms)):
        (tmp_path / name).write_text(text)
        engine.load(tmp_path / name)
    return Chat(engine, user="Ann Lee")


@pytest.fixture
def ann(engine, tmp_path):
    return desk(engine, tmp_path, TABLES["a list"])


@pytest.mark.parametrize("table", TABLES)
def test_the_free_rooms_that_fit(engine, tmp_path, table):
    ann = desk(engine, tmp_path, TABLES[table])
    for text, rooms in [
        ("which rooms for 6 people are free tomorrow at 10", ["Oak", "Ash"]),
        ("which rooms with a TV are free tomorrow at 10", ["Elm", "Oak"]),
        ("is there a free room with a projector tomorrow at 10", ["Ash"]),
        ("which rooms on the ground floor are free tomorrow at 10", ["Ash"]),
        ("any free room on the second floor with a screen tomorrow at 10", ["Elm"]),
    ]:
        assert names(ann(text).answers) == rooms, text


@pytest.mark.quick
def test_why_no_room_fits(engine, tmp_path):
    ann = desk(engine, tmp_path, "Room,Floor,Seats\nAurora,1,8\nBirch,2,4\n")
    asked = ann("I need a room for 20 people with a projector tomorrow at 10")
    assert asked.text.startswith("No room fits: the largest seats 8, and I know of no projector in any room.")
    assert asked.awaiting == "room"
    asked = ann("one for 6 people then", "an hour", "pitch")
    assert asked.text == 'Shall I book "pitch" tomorrow from 10:00 to 11:00 in Aurora?'


def test_conditions_that_no_one_room_meets(ann):
    text = ann("book a room for 10 people with a screen tomorrow at 10").text
    assert text.startswith("No room fits: only Ash seats 10, and only Elm and Oak have the screen.")


def test_without_a_time_it_says_which_fit_and_asks_when(ann):
    asked = ann("I need a room for six people")
    assert (asked.text, asked.awaiting) == ("Oak and Ash fit. When do you need one?", "date")
    assert ann(WHEN, "pitch", "yes").changes[0].after.room.name == "Oak"
    assert ann("is there a free room for six people").text == "Oak and Ash fit. When do you need one?"
    assert names(ann(WHEN).answers) == ["Ash"]


def test_the_smallest_room_that_seats_the_guests(ann):
    assert (
        ann("book a meeting called terms with Bo tomorrow at 9 for an hour", "yes").changes[0].after.room.name == "Elm"
    )
    booked = ann("book a meeting called pitch with everyone in Sales tomorrow at 2 for an hour", "yes").changes[0].after
    assert (booked.room.name, len(booked.attendees)) == ("Oak", 5)


def test_a_room_that_does_not_fit_never_stands_in_for_a_taken_one(ann):
    Chat(ann.engine, user="Bo Ek")("book Ash tomorrow at 10 for an hour and call it demo", "yes")
    asked = ann("book a room with a projector tomorrow from 10 to 11 for the pitch")
    assert asked.text.startswith("That time is not free")
    booked = ann("yes").changes[0].after
    assert (booked.room.name, booked.start) == ("Ash", at(3, 11))


def test_a_named_room_that_does_not_fit(ann):
    asked = ann("book Elm for 7 people tomorrow from 10 to 11, call it pitch")
    assert asked.text == 'Elm does not fit: it seats 4. Shall I book "pitch" tomorrow from 10:00 to 11:00 in Oak?'
    assert ann("no it has to be Elm", "yes").changes[0].after.room.name == "Elm"


def test_a_meeting_moves_to_a_room_that_fits(ann):
    ann("book a meeting called terms with Bo tomorrow at 9 for an hour", "yes")
    (change,) = ann("move terms to a room with a whiteboard", "yes").changes
    assert (change.before.room.name, change.after.room.name, change.after.start) == ("Elm", "Ash", at(3, 9))
