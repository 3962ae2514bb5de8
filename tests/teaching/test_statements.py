"""What a statement is read as."""

from dataclasses import replace

import pytest
from support import Chat, names
from taught import PRODUCTS, edited, load, teach, values

from graphturn.understand.understander import TagUnderstander

AT_THE_DESK = {
    "Jessica Lin has moved to room 12": [("Jessica Lin", "office", "120", "12")],
    "my phone is 555 0199 now": [("Tomas Berg", "phone", "+1 555 0117", "555 0199")],
    "I'm in room 214 now": [("Tomas Berg", "office", "305", "214")],
    "I speak Dutch too": [("Tomas Berg", "languages", None, "Dutch")],
    "Omar's in finance, not design": [("Omar Haddad", "group", "Design", "Finance")],
    "Hana no longer speaks French": [("Hana Sato", "languages", "French", None)],
    "Jessica also speaks Igbo": [("Jessica Lin", "languages", None, "Igbo")],
    "Nora speaks Danish instead of Swedish": [("Nora Lindqvist", "languages", "Swedish", "Danish")],
    "the Birch room has a projector now": [("Birch", "projector", "no", "yes")],
    "Aurora has 12 seats, not 8": [("Aurora", "seats", "8", "12")],
    "the TV in Aurora is gone": [("Aurora", "equipment", "TV", None)],
    "remove Omar's phone number": [("Omar Haddad", "phone", "+1 555 0131", None)],
    "Jessica Lin reports to Nora Lindqvist": [("Jessica Lin", "reports to", None, "Nora Lindqvist")],
    "Jessica manages Hana": [("Hana Sato", "reports to", "Nora Lindqvist", "Jessica Lin")],
    "Hana's title is art director": [("Hana Sato", "job title", "Illustrator", "Art director")],
    "Hana started on 3 May 2020": [("Hana Sato", "started", "2025-09-01", "2020-05-03")],
    "Nora's badge number is 77": [("Nora Lindqvist", "badge number", None, "77")],
}


def test_each_statement_makes_its_edit_and_no_other(firm):
    found = {text: edited(Chat(firm, user="Tomas Berg")(text, "yes")) for text in AT_THE_DESK}
    assert found == AT_THE_DESK


def test_without_the_taggers_marks(firm, monkeypatch):
    understand = TagUnderstander.understand
    monkeypatch.setattr(
        TagUnderstander, "understand", lambda *given: [replace(one, phrases=(), cues=()) for one in understand(*given)]
    )
    found = {text: edited(Chat(firm, user="Tomas Berg")(text, "yes")) for text in AT_THE_DESK}
    assert found == AT_THE_DESK


@pytest.mark.quick
def test_the_new_value_is_the_only_one_and_cites_its_speaker(tomas):
    teach(tomas, "Jessica Lin has moved to room 12")
    assert names(tomas("where is her office").answers) == ["12"]
    assert "Tomas Berg, in conversation on 2 March 2027 at 8:30" in tomas("how do you know?").text
    assert tomas("who is in room 120").answers == ()
    assert tomas("which floor is Jessica on").answers == ()
    (office,) = [one for one in tomas.engine.schema().relations if one.name == "office"]
    assert (office.count, "120" in office.values, office.qualifiers) == (5, False, ())
    teach(tomas, "Jessica Lin has moved to room 305")
    assert names(tomas("which floor is Jessica on").answers) == ["3"]


def test_a_floor_of_ones_own_does_not_outlast_a_move(tomas):
    tomas.engine.add([("Jessica Lin", "floor", "1")])
    teach(tomas, "Jessica Lin has moved to room 305")
    assert values(tomas.engine, "Jessica Lin", "floor") == ["3"]


def test_what_was_so_before(tomas):
    assert tomas("where did Jessica sit before").outcome == "unknown"
    teach(tomas, "Jessica Lin has moved to room 12")
    teach(tomas, "her phone is 555 0199 now")
    assert names(tomas("where did she sit before").answers) == ["120"]
    assert names(tomas("who sat in room 120 before").answers) == ["Jessica Lin"]
    turn = tomas("what was Jessica's old number")
    assert names(turn.answers) == ["+1 555 0124"]
    assert tomas.engine.run(turn.query).rows == turn.table.rows
    teach(tomas, "Jessica Lin has moved to room 14")
    assert names(tomas("where is Jessica's office", "and before?").answers) == ["12", "120"]


def test_a_fragment_corrects_the_last_answer(tomas):
    tomas("where is Nora's office")
    assert edited(teach(tomas, "no, it's 307")) == [("Nora Lindqvist", "office", "214", "307")]


def test_two_relations_that_fit_are_asked_about(tomas):
    turn = tomas("Nora's home phone is 555 7777")
    assert [option.label for option in turn.options] == ["phone number", "home phone"]
    assert edited(teach(tomas, "the second one")) == [("Nora Lindqvist", "home phone", None, "555 7777")]


def test_a_missing_value_or_subject_is_asked_for(tomas):
    tomas("change my phone number")
    assert edited(teach(tomas, "+1 555 0000")) == [("Tomas Berg", "phone", "+1 555 0117", "+1 555 0000")]
    other = Chat(tomas.engine, user="Tomas Berg")
    assert other("he has moved to room 12").awaiting == "entity"
    assert edited(teach(other, "Omar")) == [("Omar Haddad", "office", "307", "12")]


def test_what_is_not_used_is_named_before_the_read_back(tomas):
    text = tomas("Omar is in room 12 on Tuesdays only").text
    assert 0 <= text.find("Tuesdays") < text.find("Shall I")


def test_what_starts_no_edit(firm):
    said = [
        "is Omar in finance?",
        "has Jessica moved to room 12",
        "I think Omar is in finance",
        "Omar should move to finance",
        "Omar hates finance",
        "Hana used to be in finance",
        "Omar's office is on floor 5",
        "Hana reports to Zed Quark",
        "Hana's name is Han",
        "Aurora's seats are blue",
    ]
    assert [text for text in said if Chat(firm, user="Tomas Berg")(text, "yes").edits] == []


def test_what_is_so_already(tomas):
    turn = tomas("Omar has moved to room 307")
    assert (turn.outcome, turn.awaiting, "That's what I have" in turn.text) == ("answered", None, True)


def test_an_event_is_not_edited(open_engine):
    engine = open_engine(learn=True)
    engine.load("examples/office.json")
    before = engine.events()
    assert Chat(engine, user="Tomas Berg")("the organizer of the budget review is Nora now", "yes").edits == ()
    assert engine.events() == before


def test_on_plain_triples_either_way_round(open_films):
    ann = Chat(open_films(learn=True, trust_spoken_names=True))
    ann("I'm Ann Lee")
    assert edited(teach(ann, "actually Alien came out in 1980")) == [("Alien", "release_year", "1979", "1980")]
    assert edited(teach(ann, "Ridley Scott directed Heat")) == [("Heat", "directed_by", None, "Ridley Scott")]
    assert edited(teach(ann, "Ivan Reitman directed Witness")) == [
        ("Witness", "directed_by", "Peter Weir", "Ivan Reitman")
    ]
    assert edited(teach(ann, "Bill Murray is also in Alien")) == [("Alien", "starred_actors", None, "Bill Murray")]
    assert names(ann("how many films did Ridley Scott direct").answers) == ["5"]
    assert ann("which films came out in 1979").answers == ()
    assert ann.engine.find("Ann Lee") == []


def test_amounts_are_typed_like_the_others(open_engine, tmp_path):
    engine = open_engine(learn=True, trust_spoken_names=True, generator=False)
    load(engine, tmp_path, "products.csv", PRODUCTS)
    ann = Chat(engine)
    ann("I'm Ann Lee")
    assert "That's what I have" in ann("the price of Chai is 18").text
    assert teach(ann, "the price of Chai is 29").edits[0].after.object.value == 29
    assert edited(teach(ann, "Tofu weighs 500 g")) == [("Tofu", "weight", "1.5 kg", "0.5 kg")]
    assert names(ann("which product has the highest price").answers) == ["Chai"]
    assert ann("raise the price of Chai by 2", "yes").edits == ()
