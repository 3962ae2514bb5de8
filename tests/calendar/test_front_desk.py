"""Arrivals, absences, series in questions, and speech with stories and repairs."""

import pytest
from support import Chat, at, names

from graphturn import Act

STAFF = """Name,Department,Job title,Office,Phone,E-mail
Amina Shehu,Physics,Professor,412,555 0141,amina@example.org
Lisa Luo,Physics,Postdoc,118,555 0142,lisa@example.org
Omar Haddad,Design,Illustrator,223,555 0143,omar@example.org
Ann Vik,Design,Editor,224,555 0144,ann@example.org
Bo Lund,Finance,Controller,305,555 0145,bo@example.org
"""


def event(title, start, end, *people, rule=None):
    kind = ";VALUE=DATE" if len(start) == 8 else ";TZID=Europe/Oslo"
    lines = [f"UID:{title.replace(' ', '-')}", f"SUMMARY:{title}", f"DTSTART{kind}:{start}", f"DTEND{kind}:{end}"]
    lines += [f"ORGANIZER:mailto:{people[0]}@example.org", *(f"ATTENDEE:mailto:{one}@example.org" for one in people)]
    return "\n".join(["BEGIN:VEVENT", *lines, *([f"RRULE:{rule}"] if rule else []), "END:VEVENT"])


EVENTS = [
    event("OpenLab", "20270211T150000", "20270211T170000", "amina", "lisa", rule="FREQ=WEEKLY;COUNT=8"),
    event("budget review", "20270303T100000", "20270303T110000", "bo", "ann"),
    event("layout check", "20270304T090000", "20270304T093000", "omar", "ann"),
    event("Vacation", "20270301", "20270306", "omar"),
    event("Conference in Turku", "20270310", "20270312", "lisa"),
    event("team outing", "20270305", "20270306", "bo", "ann", "lisa"),
]


@pytest.fixture(scope="module")
def lab(shared_engine, tmp_path_factory):
    folder, engine = tmp_path_factory.mktemp("lab"), shared_engine()
    (folder / "staff.csv").write_text(STAFF)
    (folder / "lab.ics").write_text("\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *EVENTS, "END:VCALENDAR", ""]))
    engine.load(folder / "staff.csv")
    engine.load(folder / "lab.ics")
    return engine


def notices(turn):
    return [{**act.arguments, "key": None} for act in turn.acts if act.name == "notify"]


def test_a_visitor_is_shown_the_way_and_the_host_can_notify(lab):
    turn = Chat(lab)("here to see Dr Shehu")
    assert turn.text == "Amina Shehu's office is room 412."
    key = lab.find("Amina Shehu")[0].key
    assert Act("notify", {"person": "Amina Shehu", "key": key, "reason": "visit"}) in turn.acts

    turn = Chat(lab)("Hi, I'm Kim Roos, I have come to see Professor Shehu")
    assert notices(turn) == [{"person": "Amina Shehu", "key": None, "reason": "visit", "visitor": "Kim Roos"}]


def test_a_delivery(lab):
    turn = Chat(lab)("package for Lisa Luo")
    assert turn.text == "Lisa Luo's office is room 118."
    assert notices(turn) == [{"person": "Lisa Luo", "key": None, "reason": "delivery"}]


def test_nobody_is_notified_for_a_question_or_an_unknown_name(lab):
    assert notices(Chat(lab)("where is Lisa Luo's office")) == []
    turn = Chat(lab)("I'm here to see Gregor Tschannen")
    assert (turn.outcome, notices(turn)) == ("unknown", [])


def test_a_visitor_hears_that_the_host_is_away(lab):
    assert "away until Friday 5 March (Vacation), and back on Monday 8 March" in Chat(lab)("I'm here for Omar").text


def test_who_is_away(lab):
    for text, absent in [
        ("who's out this week", ["Omar Haddad"]),
        ("is anyone away next week", ["Lisa Luo"]),
        ("who in physics is on leave this week", []),
    ]:
        turn = Chat(lab)(text)
        assert (turn.outcome, names(turn.answers)) == ("answered", absent), text
    assert "back on Monday 8 March" in Chat(lab)("when is Omar back").text
    assert Chat(lab)("is Bo on holiday").text == "Bo Lund has no absence in the calendar today."


def test_a_series_is_asked_about(lab):
    chat = Chat(lab, user="Bo Lund")
    assert chat("is there an OpenLab this week").text == "Yes. OpenLab is on Thursday 4 March from 15:00 to 17:00."
    assert chat("how often is it").text == "OpenLab is every Thursday. The next one is on Thursday 4 March at 15:00."
    assert chat("is there an OpenLab tomorrow").text == "No. OpenLab is on Thursday 4 March from 15:00 to 17:00."
    assert "only once" in chat("how often is the budget review").text


def test_meetings_with_someone_are_the_speakers_own(lab):
    assert names(Chat(lab, user="Ann Vik")("what meetings do I have with Omar this week").answers) == ["layout check"]


def test_the_request_is_taken_as_finally_meant(lab):
    for texts, answers in [
        (["hi, sorry, my bus broke down and I'm soaked, anyway what's Bo Lund's number"], ["555 0145"]),
        (["where does Ann sit", "hm and Omar?"], ["223"]),
        (["what's the email of Ann, uh no, I mean Bo"], ["bo@example.org"]),
        (["when is the budget review", "I forget their names, who is in it"], ["Ann Vik", "Bo Lund"]),
    ]:
        turn = Chat(lab)(*texts)
        assert (turn.outcome, names(turn.answers)) == ("answered", answers), texts


def test_what_was_not_understood_is_named(lab):
    turn = Chat(lab, user="Ann Vik")(
        "book a meeting called prep with Bo on Thursday at 2 for an hour and order sandwiches"
    )
    assert turn.awaiting == "confirmation"
    assert 0 < turn.text.index("order sandwiches") < turn.text.index("Shall I")
    assert '"every Monday"' in Chat(lab)("is Bo free every Monday at 10").text
    assert '"not"' in Chat(lab)("who is not coming to the budget review").text


def test_those_who_are_not_free_are_the_others(lab):
    for text, people in [
        ("who is free tomorrow at 10", ["Amina Shehu", "Lisa Luo"]),
        ("who isn't busy tomorrow at 10", ["Amina Shehu", "Lisa Luo"]),
        ("who has no time tomorrow at 10", ["Ann Vik", "Bo Lund", "Omar Haddad"]),
        ("who is not free tomorrow at 10", ["Ann Vik", "Bo Lund", "Omar Haddad"]),
    ]:
        assert sorted(names(Chat(lab)(text).answers)) == people, text


def test_one_meeting_of_a_day_by_its_place(wendy):
    assert names(wendy("what is my last meeting today").answers) == ["design review"]
    assert names(wendy("what is my first meeting today", now=at(2, 12)).answers) == ["web-readiness status update"]


def test_guests_for_an_event_that_exists_are_invited_to_it(wendy):
    (change,) = wendy("invite Maria to the design review today", "yes").changes
    assert (change.before.id, names(change.after.attendees)) == ("e3", ["Maria Okafor", "Mark Suarez", "Wendy Parker"])


def test_a_number_is_not_everybodys(lab):
    chat = Chat(lab)
    assert chat("what's the phone number").awaiting == "entity"
    assert names(chat("Lisa Luo").answers) == ["555 0142"]
    assert names(Chat(lab)("who organizes the budget review", "do you have an email for them").answers) == [
        "bo@example.org"
    ]


def test_one_more_word_is_used_or_named(office, wendy):
    for text, word in [
        ("which big rooms are free tomorrow at 2", "big"),
        ("who's not away this week", "not"),
        ("book planning with Mark on friday at 2 for an hour, confidential", "confidential"),
    ]:
        assert f'"{word}"' in Chat(office, user="Wendy Parker")(text).text, text
    turn = Chat(office)("I'm here to see Maria's manager")
    assert (turn.outcome, notices(turn)) == ("not_understood", [])
    assert "in Beta" in wendy("book planning with Mark on friday at 2 for an hour but not in Alpha").text


def test_a_floor_that_is_not_stored_gives_the_office(lab):
    turn = Chat(lab)("which floor is Lisa Luo on")
    assert (turn.outcome, turn.text) == ("unknown", "I don't know the floor. Lisa Luo's office is room 118.")


def test_a_follow_up_keeps_its_day(lab):
    turn = Chat(lab)("what has Bo got on Wednesday morning", "how about Ann in the morning")
    assert names(turn.answers) == ["budget review"]


def test_a_clock_time_is_no_office_of_that_number(wendy):
    assert "tomorrow from 15:15 to 15:45?" in wendy("add golf at 315 pm tomorrow").text


def test_someone_who_was_ruled_out_is_not_notified(lab):
    turn = Chat(lab)("where does Lisa sit", "a parcel, but not for Lisa")
    assert (turn.answers, notices(turn)) == ((), [])
