"""An event that is marked as free keeps its people, and keeps nobody busy."""

import pytest
from calendar_files import HOUR, PEOPLE, event, save
from support import Chat, at, names

FREE = "TRANSP:TRANSPARENT"


def reminder(*lines):
    return event("expenses reminder", *HOUR, *PEOPLE, *lines)


@pytest.mark.parametrize("mark", [FREE, "X-MICROSOFT-CDO-BUSYSTATUS:FREE"])
def test_its_people_and_its_room_are_free(office, tmp_path, mark):
    office.load(save(tmp_path / "a.ics", reminder("LOCATION:Beta")))
    assert "is busy" in Chat(office)("is Bo Ek free tomorrow at 10").text
    office.load(save(tmp_path / "a.ics", reminder("LOCATION:Beta", mark)))
    assert Chat(office)("is Bo Ek free tomorrow at 10").text == "Bo Ek is free tomorrow at 10:00."
    assert names(office.events(person="Bo Ek")) == ["expenses reminder"]
    asked = Chat(office, user="Ann Lee")("book a meeting with Bo Ek tomorrow from 10 to 11 in Beta called budget")
    assert asked.awaiting == "confirmation" and "Beta" in asked.text
    assert "10:00" in asked.text and "reminder" not in asked.text


def test_it_stays_free_when_it_is_moved_exported_and_loaded(engine, open_engine, tmp_path):
    engine.load(save(tmp_path / "a.ics", reminder(FREE), event("audit", *HOUR)))
    (change,) = Chat(engine, user="Ann Lee")("move the expenses reminder to 2 pm", "yes").changes
    assert change.after.transparent
    for name in ("out.ics", "out.jsonl"):
        engine.export(tmp_path / name)
        other = open_engine(store=":memory:", auth=None)
        other.load(tmp_path / name)
        assert [(one.start, one.transparent) for one in other.events()] == [(at(3, 10), False), (at(3, 14), True)]


def test_a_private_one_is_free_and_one_that_any_copy_holds_is_not(engine, tmp_path):
    save(tmp_path / "all" / "a.ics", reminder(FREE, "CLASS:PRIVATE"))
    engine.load(tmp_path / "all")
    assert [one.transparent for one in engine.events()] == [True, True]
    save(tmp_path / "all" / "b.ics", reminder("CLASS:PRIVATE"))
    engine.load(tmp_path / "all")
    assert [one.transparent for one in engine.events()] == [False, False]
