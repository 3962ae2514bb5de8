"""No guest and no room is forced on an event, and no word of a request is dropped in silence."""

from pathlib import Path

import pytest
from support import Chat, at, named_event, names

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
GOLF = "Add golf on Sunday at 8"
NAILS = "make an appointment for nails at the mall tomorrow at 4"


@pytest.mark.parametrize(
    ("text", "read_back"),
    [
        (GOLF, '"golf" on Sunday 7 March from 8:00 to 8:30'),
        ("I have a marathon on Friday at 8 am", '"marathon" on Friday 5 March from 8:00 to 8:30'),
        (NAILS, '"nails" tomorrow from 16:00 to 16:30 at the mall'),
        ("add inventory all day on Friday", '"inventory" all day on Friday 5 March'),
        ("add vacation from March 26 to March 30", '"vacation" from Friday 26 March to Tuesday 30 March'),
        (
            "add night shift tomorrow from 10 pm to 6 am",
            '"night shift" tomorrow from 22:00 to 6:00 on Thursday 4 March',
        ),
        ("add gym tomorrow after 5 pm", '"gym" tomorrow from 17:00 to 17:30'),
        ("add gym tomorrow before 8 am", '"gym" tomorrow from 6:00 to 6:30'),
    ],
)
def test_an_entry_of_ones_own_is_read_back_at_once(wendy, text, read_back):
    assert wendy(text).text == f"Shall I book {read_back}?"
    assert names(wendy("yes").changes[0].after.attendees) == ["Wendy Parker"]


def test_an_entry_without_an_hour_is_asked_for_one(wendy):
    assert wendy("add dentist on Friday").awaiting == "time"
    booked = wendy("all day", "yes").changes[0].after
    assert (booked.start, booked.end) == (at(5, 0), at(6, 0))
    moved = wendy("move the dentist to March 28", "yes").changes[0].after
    assert (moved.start, moved.end) == (at(28, 0), at(29, 0))  # a day of 23 hours


def test_a_place_is_never_taken_and_stays_when_the_event_moves(office):
    for user in ("Wendy Parker", "Sean O'Brien"):
        chat = Chat(office, user=user)
        place = chat(NAILS, "yes").changes[0].after.room
        assert (place.name, place.type) == ("the mall", "place")
    moved = chat("move nails to 4:15", "yes").changes[0].after
    assert (moved.start, moved.room, moved.organizer.name) == (at(3, 16, 15), place, "Sean O'Brien")


def test_a_place_that_is_a_room_and_a_room_that_is_a_place(wendy):
    asked = wendy("add yoga at meeting room Alpha tomorrow at 10")
    assert asked.text.startswith("Alpha is taken then.")
    asked = wendy("never mind", "book yoga in the Zanzibar room tomorrow at 2")
    assert asked.text.startswith('I know no room called "Zanzibar", so I\'ve noted it as a place.')
    assert wendy("yes").changes[0].after.room.type == "place"


def test_a_guest_who_is_not_on_the_staff_list(wendy):
    asked = wendy("set up a meeting with Quentin tomorrow at 2")
    assert asked.text == (
        "I can't invite Quentin, who is not in the staff list. "
        'Shall I book "Meeting with Quentin" tomorrow from 14:00 to 14:30?'
    )
    booked = wendy("no, I meant Maria", "30 minutes", "whatever", "yes").changes[0].after
    assert (booked.name, names(booked.attendees)) == ("Meeting with Maria Okafor", ["Maria Okafor", "Wendy Parker"])


def test_a_near_miss_that_is_turned_down(wendy):
    asked = wendy("book lunch with Stephanie Jules tomorrow at 12")
    assert "Did you mean Stephanie Shields?" in asked.text
    assert wendy("no").text.startswith("I can't invite Stephanie Jules")
    assert names(wendy("yes").changes[0].after.attendees) == ["Wendy Parker"]


def test_everyone_in_a_group_is_its_members(engine):
    for name in ("staff.csv", "rooms.csv", "team.ics"):
        engine.load(EXAMPLES / name)
    tomas = Chat(engine, user="Tomas Berg")
    booked = tomas("book a meeting with everyone in design", "tomorrow at 3", "an hour", "plan", "yes").changes[0].after
    assert names(booked.attendees) == ["Hana Sato", "Nora Lindqvist", "Tomas Berg"]


def test_an_entry_is_not_booked_twice(wendy):
    turn = wendy(GOLF, "yes", GOLF)
    assert turn.text == "You already have the golf on Sunday 7 March at 8:00, so I haven't booked it again."
    assert wendy("yes").changes == ()
    assert named_event(wendy.engine, "golf").start == at(7, 8)


def test_what_was_not_understood_is_named_at_once_and_with_the_read_back(wendy):
    note = "I didn't understand \"and order sandwiches\", so I've left that out."
    asked = wendy("book a meeting with Maria tomorrow at 3 and order sandwiches")
    assert (asked.text.startswith(note), asked.awaiting) == (True, "duration")
    assert "sandwiches" not in wendy("an hour").text
    assert wendy("lunch").text.startswith(f"{note} Shall I book")


def test_a_time_that_was_not_understood_is_asked_for_again(wendy):
    asked = wendy("add golf at 8 on February 30")
    assert (asked.awaiting, "February 30" in asked.text, "Shall I" in asked.text) == ("date", True, False)
    assert wendy("on Sunday").text == 'Shall I book "golf" on Sunday 7 March from 8:00 to 8:30?'


def test_after_and_before_bound_the_search(wendy):
    assert wendy("when is Mark free tomorrow after 10").answers[0].value == at(3, 11)
    assert "is free" in wendy("is Mark free tomorrow before 10").text


@pytest.mark.parametrize(
    ("texts", "when"),
    [
        (["book Beta for an hour with Maria called pricing", "tomorrow at 3 may work"], "tomorrow from 15:00 to 16:00"),
        (["book Beta tomorrow at 9am EST for an hour with Maria called pricing"], "tomorrow from 15:00 to 16:00"),
        (
            ["book Beta on the first Monday of April at 10 for an hour with Maria called pricing"],
            "on Monday 5 April from 10:00 to 11:00",
        ),
        (
            ["book Beta a week from Thursday at 10 for an hour with Maria called pricing"],
            "on Thursday 11 March from 10:00 to 11:00",
        ),
        (["book Beta tomorrow at ten to three for an hour with Maria called pricing"], "tomorrow from 14:50 to 15:50"),
        (
            ["book Beta tomorrow at 2 for one and a quarter hours with Maria called pricing"],
            "tomorrow from 14:00 to 15:15",
        ),
    ],
)
def test_a_time_as_people_say_it_is_read_back(wendy, texts, when):
    assert wendy(*texts).text == f'Shall I book "pricing" {when} in Beta, with Maria Okafor?'
