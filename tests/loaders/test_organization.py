import json

import pytest
from dump_support import Held, write

from graphturn.loaders import EventRecord, FactRecord

ANN, BO = {"id": "p1", "name": "Ann Lee"}, {"id": "p2", "name": "Bo Lund"}
TALK = {"name": "talk", "date": "2027-03-25", "start_time": "10:00", "end_time": "11:00"}


@pytest.fixture
def load(tmp_path):
    return lambda **sections: Held(write(tmp_path, "office.json", json.dumps(sections)))


def names(held):
    return sorted(name for entity in held.entities.values() for name in (entity.name, *entity.aliases))


def test_a_person_of_graphwoz_is_in_one_group(engine, data, tmp_path):
    dialogue = json.loads((data / "graphwoz" / "dev.json").read_text())["DIALOGUE_9"]
    engine.load(write(tmp_path, "office.json", json.dumps(dialogue["data"])))
    assert engine.turn("which group is Mark Suarez in").text == "Mark Suarez is in the Engineering group."


@pytest.mark.parametrize(
    "groups",
    [
        {"Legal": {"id": "g", "members": [ANN]}},
        {"Legal": {"Members": ["ann lee"], "contact": "Bo Lund", "staff": [BO]}},
        {"Legal": ["Ann Lee"]},
        {"g": {"name": "Legal", "members": [ANN]}},
        [{"Group": "Legal", "members": [{"Full name": "Ann Lee"}]}],
        [{"Group name": "Legal", "people": [BO], "members": [ANN]}],
    ],
)
def test_members_do_not_name_their_group(load, groups):
    held = load(people=[ANN, BO], groups=groups)
    assert (held.facts, held.skipped, held.notices) == ({("Ann Lee", "group", "Legal")}, [], [])
    assert names(held) == ["Ann Lee", "Bo Lund", "Legal"]


@pytest.mark.parametrize("value", [[["Cy"]], {"text": "Cy"}, [{"name": ["Cy"]}]])
@pytest.mark.parametrize(
    ("section", "row", "field"),
    [
        *(("people", BO, field) for field in ("name", "id", "aliases", "email", "group", "office")),
        *(("people", {"first": "Bo", "last": "Lund"}, field) for field in ("first", "last")),
        *(("events", TALK, field) for field in ("name", "organizer", "attendees", "location", "group")),
        *(("groups", {"name": "Legal"}, field) for field in ("name", "members")),
    ],
)
def test_a_list_or_an_object_is_never_text(load, section, row, field, value):
    held = load(**{section: [{**row, field: value}]})
    assert len(held.skipped) == 1
    assert "Cy" not in repr(held.records)


def test_a_field_may_have_several_values(load):
    held = load(people=[{**ANN, "phone": ["11", "22"], "groups": ["Legal", {"name": "Sales"}]}])
    assert {fact[1:] for fact in held.facts} == {
        ("phone", "11"),
        ("phone", "22"),
        ("group", "Legal"),
        ("group", "Sales"),
    }


def test_an_object_stands_for_its_name(load):
    (talk,) = load(people=[ANN], events=[{**TALK, "organizer": ANN, "location": {"name": "Birch"}}]).of(EventRecord)
    assert (talk.organizer.id, talk.room.name) == ("p1", "Birch")


def test_the_best_key_gives_a_field_whatever_the_order(load):
    row = {"Full name": "Ann Lee", "Title": "Engineer", "Department": "Legal", "Team": "Red", "Tel": "11", "Ext": "2"}
    for keys in (row, reversed(row)):
        held = load(people=[{key: row[key] for key in keys}])
        assert held.facts == {("Ann Lee", "group", "Legal"), ("Ann Lee", "phone", "11")}


def test_no_member_is_dropped_in_silence(load):
    twin = {**ANN, "id": "3"}
    held = load(people=[ANN, twin], groups={"Legal": [twin, "Cy Moor"], "Sales": ["Ann Lee"]})
    assert {(fact.subject.id, fact.object.name) for fact in held.of(FactRecord)} == {
        ("3", "Legal"),
        ("Cy Moor", "Legal"),
    }
    assert [text.partition(": ")[2] for text in held.notices] == [
        "Legal lists Cy Moor, who is not among the people.",
        "Sales lists Ann Lee, and 2 people have that name.",
    ]


def test_a_floor_that_is_given_is_not_guessed(load):
    people = [{**ANN, "office": "214"}, {**BO, "office": "305", "floor": 7}, {"name": "Cy Moor", "office": "305"}]
    held = load(people=people[::-1], rooms=[{"name": "214", "floor": 1}])
    assert {fact for fact in held.facts if fact[1] == "floor"} == {("214", "floor", "1"), ("305", "floor", "7")}
