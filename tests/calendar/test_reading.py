import pytest
from support import Chat, at, names


@pytest.mark.quick
def test_attributes(office):
    for text, answers in [
        ("which floor is Maria Okafor on", ["3"]),
        ("what group does Sean work in", ["Legal"]),
        ("who is in legal", ["José Álvarez", "Sean O'Brien"]),
        ("who is coming to the design review", ["Mark Suarez", "Wendy Parker"]),
        ("who runs the users workshop and what is their phone number", ["Mark Suarez", "+47000271"]),
        ("who sits in room 315", ["Maria Okafor"]),
    ]:
        turn = Chat(office)(text)
        assert names(turn.answers) == answers, text
        assert turn.facts


def test_two_attributes_are_two_columns(office):
    turn = Chat(office)("can I have Mark's phone number and email")
    assert [names(row) for row in turn.table.rows] == [["+47000271", "mark.suarez@example.org"]]
    assert [fact.relation for fact in turn.facts] == ["phone", "email"]


def test_time_and_place(office):
    turn = Chat(office)("when and where is the users workshop")
    assert turn.text == "The users workshop is tomorrow from 10:00 to 11:00, in Alpha."
    assert turn.answers[0].value == at(3, 10)
    assert "10:00" in Chat(office)("I'm here for the users workshop, where is it and at what time").text


def test_ellipsis(wendy):
    assert names(wendy("what is Mark's email", "and Maria's?").answers) == ["maria.okafor@example.org"]
    assert names(wendy("what meetings do I have today").answers) == ["web-readiness status update", "design review"]
    assert names(wendy("and tomorrow?").answers) == ["users workshop"]


def test_what_the_graph_lacks_is_not_answered_with_something_else(office):
    for text in ("what is Mark's salary", "where was Maria Okafor born"):
        turn = Chat(office)(text)
        assert (turn.outcome, turn.answers) == ("unknown", ()), text
    assert Chat(office)("order me a pizza").outcome == "not_understood"


def test_who_and_what_is_free(office):
    chat = Chat(office, now=at(2, 14, 10))
    assert "busy right now, with the design review in Alpha until 15:00" in chat("is Mark in a meeting right now").text
    assert "not in a meeting" in chat("is Maria in a meeting now").text
    assert names(chat("which rooms are free now").answers) == ["Beta"]
    assert names(chat("who in statistics is free tomorrow at 10").answers) == ["Andrew Fletcher", "Stephanie Shields"]
    assert chat("when are Mark and Maria both free").answers[0].value == at(2, 15)


def test_events_by_person_and_day(office):
    assert [one.name for one in office.events(person="mark.suarez@example.org")] == ["design review", "users workshop"]
    (workshop,) = office.events(day=at(3, 0).date())
    assert (workshop.id, workshop.room.name, workshop.organizer in workshop.attendees) == ("e1", "Alpha", True)
