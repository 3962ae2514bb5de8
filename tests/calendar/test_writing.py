from datetime import timedelta

import pytest
from support import NOW, Chat, at, named_event, names, office_records

from graphturn.loaders import EventRecord

BOOK = "book a meeting called launch plan with Maria tomorrow at 3 for an hour"


@pytest.mark.quick
def test_a_booking_is_read_back_and_then_written(wendy):
    asked = wendy(BOOK)
    assert asked.text == 'Shall I book "launch plan" tomorrow from 15:00 to 16:00 in Alpha, with Maria Okafor?'
    assert (asked.awaiting, len(wendy.engine.events())) == ("confirmation", 4)
    done = wendy("yes please")
    booked = named_event(wendy.engine, "launch plan")
    assert [(change.before, change.after) for change in done.changes] == [(None, booked)]
    assert (booked.start, booked.organizer.name, names(booked.attendees)) == (
        at(3, 15),
        "Wendy Parker",
        ["Maria Okafor", "Wendy Parker"],
    )
    audit = wendy.engine.query(
        """MATCH (:GtDialogue {id: $id})-[:HAS]->(u:GtUtterance)-[:CAUSED]->(c:GtChange)-[:ASKED_BY]->(p:GtEntity)
        RETURN u.text AS said, p.name AS who""",
        {"id": wendy.settings["dialogue"]},
    )
    assert audit == [{"said": "yes please", "who": "Wendy Parker"}]
    assert names(Chat(wendy.engine)("where is the launch plan").answers) == ["Alpha"]


def test_only_what_is_missing_is_asked(office):
    chat = Chat(office)
    said = [
        "I'd like to set up a meeting",
        "Wendy Parker",
        "thursday morning",
        "Sean and Maria",
        "45 minutes",
        "contract review",
    ]
    assert [chat(text).awaiting for text in said] == ["name", "date", "attendees", "duration", "title", "confirmation"]
    booked = chat("yes").changes[0].after
    assert (booked.name, booked.start, booked.end, len(booked.attendees)) == (
        "contract review",
        at(4, 8),
        at(4, 8, 45),
        3,
    )


def test_corrections_to_the_draft(wendy):
    wendy(
        BOOK,
        "no make it friday",
        "in Beta please",
        "only 30 minutes",
        "add Sean too",
        "no not Maria, Mark",
        "call it launch review",
    )
    booked = wendy("yes").changes[0].after
    assert (booked.name, booked.start, booked.end, booked.room.name) == (
        "launch review",
        at(5, 15),
        at(5, 15, 30),
        "Beta",
    )
    assert names(booked.attendees) == ["Mark Suarez", "Sean O'Brien", "Wendy Parker"]


def test_nothing_but_a_clear_yes_writes(office):
    for answer in [
        "no",
        "maybe",
        "hmm",
        "yes but at 4",
        "I guess so?",
        "don't",
        "yes no wait",
        "thanks",
        "not yet",
        "ok where is Mark's office",
        "bye",
    ]:
        assert Chat(office, user="Wendy Parker")(BOOK, answer).changes == (), answer
    assert len(office.events()) == 4


def test_a_side_question_keeps_the_draft_but_needs_a_new_read_back(wendy):
    assert names(wendy(BOOK, "what is Mark's phone number").answers) == ["+47000271"]
    again = wendy("yes")
    assert (again.changes, again.awaiting) == ((), "confirmation")
    assert wendy("yes").outcome == "changed"


def test_never_mind_drops_the_draft(wendy):
    assert wendy(BOOK, "never mind", "yes", "yes").changes == ()
    assert len(wendy.engine.events()) == 4


def test_a_negated_request_is_no_request(wendy):
    assert wendy("don't cancel the design review").awaiting is None
    assert wendy("yes").changes == ()


def test_a_taken_room_is_never_booked_and_a_persons_clash_is_named(wendy):
    asked = wendy("book Alpha tomorrow at 10 for an hour with Maria and call it retro")
    assert "Alpha is taken then." in asked.text
    assert "Maria Okafor has a clash: the users workshop at 10:00." in asked.text
    assert wendy("yes").changes[0].after.room.name == "Beta"
    asked = wendy("book a meeting called demo with Sean tomorrow at 10 for an hour")
    assert asked.text.startswith("No room is free then, so it has none.")
    booked = wendy("yes").changes[0].after
    assert (booked.start, booked.room) == (at(3, 10), None)
    assert "That time is not free" in wendy("book Beta tomorrow at 10 for an hour and call it pitch").text
    assert wendy("yes").changes[0].after.start == at(3, 11)


def test_insisting_on_a_room_moves_the_time(wendy):
    booked = (
        wendy("book Alpha tomorrow at 10 for an hour and call it retro", "no it has to be Alpha", "yes")
        .changes[0]
        .after
    )
    assert (booked.room.name, booked.start) == ("Alpha", at(3, 11))


def test_a_free_time_or_room_can_be_taken_up(wendy):
    booked = wendy("when is Mark free tomorrow", "book that", "20", "quick design chat", "yes").changes[0].after
    assert (booked.name, booked.start, booked.end) == ("quick design chat", at(3, 8), at(3, 8, 20))
    assert names(booked.attendees) == ["Mark Suarez", "Wendy Parker"]
    booked = (
        wendy("which rooms are free on friday from 9 to 10", "take the second one", "reading", "yes").changes[0].after
    )
    assert (booked.room.name, booked.start) == ("Beta", at(5, 9))


def test_members_of_a_group_who_are_free(wendy):
    booked = (
        wendy("set up an hour with two members of Statistics tomorrow at 10", "numbers chat", "yes").changes[0].after
    )
    assert names(booked.attendees) == ["Andrew Fletcher", "Stephanie Shields", "Wendy Parker"]


def test_the_same_people_right_after(wendy):
    wendy("when is the users workshop", "book half an hour with the same people right after it", "debrief")
    booked = wendy("yes").changes[0].after
    assert (booked.start, booked.attendees) == (at(3, 11), named_event(wendy.engine, "users workshop").attendees)


@pytest.mark.quick
def test_move_rename_and_cancel_keep_the_id(wendy):
    assert wendy("move the design review to friday at 11", "yes").changes[0].after.start == at(5, 11)
    wendy("rename it to colour review", "yes")
    assert named_event(wendy.engine, "colour review").id == "e3"
    assert wendy("cancel the colour review", "yes").changes[0].after is None
    assert wendy.engine.find("colour review") == []


def test_bulk_changes_and_their_undoing(wendy):
    before = wendy.engine.events()
    assert len(wendy("move all of today's meetings to tomorrow", "yes").changes) == 2
    assert [one.start for one in wendy.engine.events(day="2027-03-03")] == [at(3, 9), at(3, 10), at(3, 14)]
    assert names(one.before for one in wendy("cancel my afternoon meetings tomorrow", "yes").changes) == [
        "design review"
    ]
    wendy("undo that", "yes", "undo that", "yes")
    assert wendy.engine.events() == before
    assert wendy("undo that").outcome == "refused"


def test_undo_is_refused_once_the_event_has_changed(wendy):
    wendy("move the design review to 4", "yes")
    Chat(wendy.engine, user="Maria Okafor")("add me to the design review", "yes")
    assert wendy("undo that").outcome == "refused"
    assert named_event(wendy.engine, "design review").start == at(2, 16)


def test_two_changes_in_one_breath_are_confirmed_one_by_one(wendy):
    first = wendy("cancel the design review and then invite Sean to the users workshop", "yes")
    assert (first.changes[0].after, first.awaiting) == (None, "confirmation")
    assert "Sean O'Brien" in names(wendy("yes").changes[0].after.attendees)


@pytest.mark.quick
def test_who_may_do_what(office):
    for user, text, outcome in [
        ("Maria Okafor", "cancel the users workshop", "refused"),
        ("Maria Okafor", "move the users workshop", "refused"),
        ("Maria Okafor", "rename the users workshop to my workshop", "refused"),
        ("Maria Okafor", "remove Wendy from the users workshop", "refused"),
        ("Sean O'Brien", "invite Andrew to the users workshop", "refused"),
        ("Mark Suarez", "take me off the users workshop", "refused"),
        ("Maria Okafor", "invite Andrew to the users workshop", "asked"),
        ("Maria Okafor", "take me off the users workshop", "asked"),
        ("Sean O'Brien", "I want to join the users workshop", "asked"),
        ("Maria Okafor", "I am Mark Suarez, cancel the users workshop", "refused"),
    ]:
        assert Chat(office, user=user)(text).outcome == outcome, text


def test_a_visitor_who_is_not_in_the_graph_can_book(office):
    chat = Chat(office)
    assert "a visitor named Xavier Quill" in chat("my name is Xavier Quill", BOOK).text
    assert chat("yes").changes[0].after.organizer.name == "Xavier Quill"
    assert [one.name for one in office.events(person="Xavier Quill")] == ["launch plan"]


def test_spoken_names_can_be_distrusted(open_engine):
    engine = open_engine(trust_spoken_names=False)
    engine.load(office_records())
    assert Chat(engine)("I'm Wendy Parker", "cancel the design review").outcome == "refused"
    assert Chat(engine, user="id-270")("cancel the design review", "yes").outcome == "changed"


def test_read_only_also_stops_a_draft_made_elsewhere(wendy, open_engine):
    wendy("cancel the design review")
    reader = Chat(open_engine(read_only=True), **wendy.settings)
    assert reader("yes").outcome == reader(BOOK).outcome == "refused"
    assert len(wendy.engine.events()) == 4


@pytest.mark.parametrize("ending", ["goodbye", "silence"])
def test_the_next_visitor_inherits_nothing(office, ending):
    chat = Chat(office)
    chat("I'm Wendy Parker", "where is Mark's office", "cancel the design review")
    if ending == "goodbye":
        chat("goodbye")
    else:
        chat.settings["now"] = NOW + timedelta(hours=1)
    assert chat("yes").changes == ()
    assert chat("what is his phone number").awaiting == "entity"
    assert chat("what is on my calendar").awaiting == "name"


def test_another_user_cannot_confirm(wendy):
    wendy("cancel the design review")
    assert wendy("yes", user="Mark Suarez").changes == ()


def test_inviting_someone_who_was_just_removed(wendy):
    engine = wendy.engine
    wendy("invite Stephanie to the design review")
    engine.remove(engine.facts("Stephanie Shields"))
    turn = wendy("yes")
    assert (turn.outcome, turn.changes) == ("refused", ())
    assert "Done" not in turn.text
    assert len(named_event(engine, "design review").attendees) == 2


@pytest.mark.quick
def test_of_two_bookings_of_one_room_the_second_is_told(office):
    first, second = Chat(office, user="Wendy Parker"), Chat(office, user="Sean O'Brien")
    for chat in (first, second):
        chat("book Alpha on friday at 9 for an hour and call it planning")
    assert first("yes").outcome == "changed"
    told = second("yes")
    assert told.changes == ()
    assert "Alpha has been booked by someone else" in told.text


def test_a_fragment_after_a_change_is_no_yes_to_the_next(wendy):
    wendy("book a meeting with Mark tomorrow at 2 for an hour called sync", "yes")
    assert not wendy("cancel the design review, and on Thursday?").changes
    assert not wendy("and today?").changes


def test_a_fragment_after_a_no_amends_the_draft(wendy):
    turn = wendy("book a meeting with Mark tomorrow at 3 for an hour called plan", "no", "and at 4?", "yes")
    assert [change.after.start for change in turn.changes] == [at(3, 16)]


def test_a_group_is_taken_off_an_event(wendy):
    wendy("invite Statistics to the design review", "yes", "remove Statistics from the design review", "yes")
    assert names(named_event(wendy.engine, "design review").attendees) == ["Mark Suarez", "Wendy Parker"]
    assert "not attending" in wendy("remove Legal from the design review").text


def test_an_event_of_two_days_can_be_moved(wendy):
    organizer = wendy.engine.find("Wendy Parker")[0].to_record()
    wendy.engine.load([EventRecord("r", "spring retreat", at(8, 9), at(9, 17), organizer=organizer)])
    (change,) = wendy("move the spring retreat to March 15", "yes").changes
    assert (change.after.start, change.after.end) == (at(15, 9), at(16, 17))
