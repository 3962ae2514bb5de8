"""An edit through loads, archives and `forget`."""

import random

import pytest
from graphs import assert_schema_is_true, graph_of
from support import Chat, names
from taught import STAFF, load, teach, values

from graphturn import Engine

MOVE = "Jessica Lin has moved to room 12"
either_way = pytest.mark.parametrize("replace", [False, True], ids=["adding", "replacing"])


def offices(engine):
    return values(engine, "Jessica Lin", "office"), values(engine, "Jessica Lin", "office", past=True)


@either_way
def test_edits_survive_a_source_that_has_not_changed_them(tomas, tmp_path, replace):
    engine = tomas.engine
    for text in (MOVE, "Hana no longer speaks French", "she also speaks Igbo", "Hana's phone is 555 0199"):
        teach(tomas, text)
    before = graph_of(engine)
    assert load(engine, tmp_path, "staff.csv", STAFF, replace=replace).warnings == ()
    assert graph_of(engine) == before
    report = load(engine, tmp_path, "staff.csv", STAFF.replace("; French", "; French; Korean"), replace=replace)
    assert (report.warnings, values(engine, "Hana Sato", "languages")) == ((), ["English", "Igbo", "Korean"])
    assert offices(engine) == (["12"], ["120"])


@either_way
def test_a_source_that_has_changed_the_value_too_wins(tomas, tmp_path, replace):
    engine, moved = tomas.engine, STAFF.replace(",120,", ",130,")
    teach(tomas, MOVE)
    (warning,) = load(engine, tmp_path, "staff.csv", moved, replace=replace, dry_run=True).warnings
    assert ("Jessica Lin" in warning, offices(engine)) == (True, (["12"], ["120"]))
    assert load(engine, tmp_path, "staff.csv", moved, replace=replace).warnings == (warning,)
    assert offices(engine) == (["130"], ["12", "120"])
    assert tomas("undo that").outcome == "refused"
    assert load(engine, tmp_path, "staff.csv", STAFF, replace=True).warnings == ()
    assert offices(engine)[0] == ["120"]
    assert_schema_is_true(engine)


def test_a_source_wins_where_it_had_no_value(tomas, tmp_path):
    teach(tomas, "Hana's phone is 555 0199")
    assert load(tomas.engine, tmp_path, "staff.csv", STAFF.replace(",2,,", ",2,+1 555 0150,")).warnings
    assert values(tomas.engine, "Hana Sato", "phone") == ["+1 555 0150"]


@either_way
def test_a_source_that_comes_to_agree_takes_over(tomas, tmp_path, replace):
    teach(tomas, MOVE)
    assert load(tomas.engine, tmp_path, "staff.csv", STAFF.replace(",120,", ",12,"), replace=replace).warnings == ()
    assert [fact.sources for fact in tomas("where is Jessica's office").facts] == [("staff.csv",)]
    assert offices(tomas.engine) == (["12"], ["120"])


def test_edits_do_not_keep_someone_who_has_left(tomas, tmp_path):
    teach(tomas, MOVE)
    rest = "".join(line for line in STAFF.splitlines(keepends=True) if "Jessica" not in line)
    assert load(tomas.engine, tmp_path, "staff.csv", rest, replace=True).warnings
    assert (tomas.engine.find("Jessica Lin"), tomas.engine.find("12")) == ([], [])


def test_an_archive_holds_the_edit_and_its_undoing(tomas, tmp_path):
    teach(tomas, MOVE)
    tomas.engine.export(tmp_path / "all.jsonl")
    with Engine.open(":memory:", learn=True) as copy:
        copy.load(tmp_path / "all.jsonl")
        assert graph_of(copy) == graph_of(tomas.engine)
        load(copy, tmp_path, "staff.csv", STAFF, replace=True)
        assert offices(copy) == (["12"], ["120"])
        teach(Chat(copy, **tomas.settings), "undo that")
        assert offices(copy) == (["120"], [])


def test_an_archive_brings_its_edit_to_a_store_that_has_the_old_value(tomas, tmp_path):
    teach(tomas, MOVE)
    tomas.engine.export(tmp_path / "all.jsonl")
    with Engine.open(":memory:") as other:
        load(other, tmp_path, "staff.csv", STAFF)
        other.load(tmp_path / "all.jsonl")
        assert offices(other) == (["12"], ["120"])


def test_a_visitors_edit_is_archived(open_films, tmp_path):
    ann = Chat(open_films(learn=True, trust_spoken_names=True))
    ann("I'm Ann Lee", "actually Alien came out in 1980", "yes")
    ann.engine.export(tmp_path / "all.jsonl")
    with Engine.open(":memory:") as copy:
        copy.load(tmp_path / "all.jsonl")
        assert graph_of(copy) == graph_of(ann.engine)
        assert names(copy.turn("when did Alien come out").answers) == ["1980"]


def test_an_edit_outlives_its_dialogue(tomas, tmp_path):
    teach(tomas, MOVE)
    tomas.engine.forget(tomas.settings["dialogue"])
    load(tomas.engine, tmp_path, "staff.csv", STAFF, replace=True)
    assert offices(tomas.engine) == (["12"], ["120"])
    assert tomas("undo that").outcome == "refused"


def test_an_old_value_can_be_erased(tomas):
    teach(tomas, MOVE)
    tomas.engine.remove([fact for fact in tomas.engine.facts("Jessica Lin") if "until" in fact.qualifiers])
    assert offices(tomas.engine) == (["12"], [])


@pytest.mark.parametrize("seed", [1, 2])
def test_edits_undos_and_reloads_agree_with_a_plain_model(tomas, tmp_path, seed):
    """The model holds each person's present and past values, and an undo goes back to the model before."""
    chance, engine, people = random.Random(seed), tomas.engine, ["Jessica Lin", "Hana Sato"]
    slots = [(person, relation) for person in people for relation in ("office", "languages")]

    def stored():
        return {slot: (values(engine, *slot), values(engine, *slot, past=True)) for slot in slots}

    models = [stored()]
    for _ in range(40):
        person, room = chance.choice(people), chance.choice(["120", "216", "12"])
        language = chance.choice(["English", "French", "Igbo"])
        speaks = set(models[-1][person, "languages"][0])
        text, relation, wanted = chance.choice(
            [
                (f"{person} has moved to room {room}", "office", {room}),
                (f"{person} also speaks {language}", "languages", speaks | {language}),
                (f"{person} no longer speaks {language}", "languages", speaks - {language}),
                ("undo that", None, None),
            ]
        )
        agrees = chance.random() < 0.8
        if tomas(text).awaiting == "confirmation":
            tomas("yes" if agrees else "no")
        if agrees and not relation:
            models = models[:-1] or models
        elif agrees and wanted != set((held := models[-1][person, relation])[0]):
            past = sorted([*held[1], *(set(held[0]) - wanted)])
            models.append(models[-1] | {(person, relation): (sorted(wanted), past)})
        if chance.random() < 0.2:
            assert load(engine, tmp_path, "staff.csv", STAFF, replace=chance.random() < 0.5).warnings == ()
        assert stored() == models[-1], text
    assert_schema_is_true(engine)
