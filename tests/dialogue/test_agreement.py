"""Which answers are a yes to what was read back, with no model and no store."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest
from support import NOW, at

from graphturn import Change, Entity, Event
from graphturn.dialogue.agreement import agrees
from graphturn.reception.draft import EventDraft
from graphturn.reception.particulars import particulars_of

TOMAS, HANA, NORA, JOSE = (
    Entity(name, name, "person") for name in ("Tomas Berg", "Hana Sato", "Nora Lindqvist", "José Álvarez")
)
AURORA, BIRCH = (Entity(name, name, "room") for name in ("Aurora", "Birch"))
PLANNING = Event("p", "planning", at(3, 14), at(3, 15), AURORA, TOMAS, (TOMAS, HANA))
REVIEW = Event("r", "budget review", at(3, 9), at(3, 10), BIRCH, TOMAS, (TOMAS, JOSE))
CHANGES = {
    "book": [(None, PLANNING)],
    "cancel": [(REVIEW, None)],
    "move": [(REVIEW, replace(REVIEW, start=at(4, 11), end=at(4, 12), room=AURORA))],
    "rename": [(REVIEW, replace(REVIEW, name="spending talk"))],
    "add": [(REVIEW, replace(REVIEW, attendees=(TOMAS, JOSE, HANA, NORA)))],
    "remove": [(REVIEW, replace(REVIEW, attendees=(TOMAS,)))],
    "cancel both": [(REVIEW, None), (PLANNING, None)],
    "cancel and book": [(REVIEW, None), (None, PLANNING)],
}


def is_a_yes(answer, question, *, undoing=False):
    changes = [Change("change", before, after) for before, after in CHANGES[question]]
    draft = EventDraft("undo" if undoing else question, 0, changes=tuple(changes), read_to=TOMAS)
    return agrees(answer, particulars_of(draft), NOW.date())


def questions_agreed_to(answer):
    return {question for question in CHANGES if is_a_yes(answer, question)}


@pytest.mark.parametrize(
    "answer", ["yes", "YES!", "Yep, go ahead.", "ok", "sure, thanks", "yesss", "👍", "👍🏽", "yes :)", "no problem"]
)
def test_a_plain_yes_agrees_to_anything(answer):
    assert questions_agreed_to(answer) == set(CHANGES)


@pytest.mark.parametrize(
    "answer",
    [
        *("", "...", "no", "no, problem", "yes no", "not ok", "don't do it", "ok 👎", "да нет"),
        *("yes?", "ok...", "ok…", "maybe", "yeah right", "ok so", "ok bye", "thanks", "yes if Hana can", "yes but"),
        *("yet", "yes, zorblax"),
        pytest.param("yes " * 41, id="too long"),
    ],
)
def test_a_no_a_doubt_or_a_word_left_over_agrees_to_nothing(answer):
    assert questions_agreed_to(answer) == set()


@pytest.mark.parametrize(
    ("answer", "questions"),
    [
        ("yes, book it", {"book", "move"}),
        ("yes, cancel it", {"cancel", "cancel both"}),
        ("yes, move it", {"move"}),
        ("yes, rename it", {"rename"}),
        ("yes, add Hana and Nora", {"add"}),
        ("yes, uninvite José", {"remove"}),
        ("yes, invite Nora", set()),
        ("yes, cancel the budget review", {"cancel"}),
        ("yes, undo it", set()),
    ],
)
def test_an_action_agrees_only_to_the_whole_of_that_change(answer, questions):
    assert questions_agreed_to(answer) == questions


@pytest.mark.parametrize("answer", ["yes, remove José", "yes, drop José"])
def test_taking_a_guest_off_is_no_yes_to_cancelling(answer):
    assert questions_agreed_to(answer) == {"remove"}


def test_undo_agrees_to_an_undoing():
    assert is_a_yes("yes, undo it", "cancel", undoing=True)


@pytest.mark.parametrize(
    ("question", "same", "other"),
    [
        ("book", "yes, at 2", "yes, at 3"),
        ("book", "yes, at 2 pm", "yes, at 2 am"),
        ("book", "yes, at 14:00", "yes, at 14:30"),
        ("book", "2 to 3 works", "2 to 4 works"),
        ("book", "yes, tomorrow", "yes, today"),
        ("book", "yes, on Wednesday", "yes, on Thursday"),
        ("book", "yes, on the 3rd", "yes, on the 4th"),
        ("book", "yes, tomorrow afternoon", "yes, tomorrow morning"),
        ("book", "yes, for an hour", "yes, for half an hour"),
        ("book", "yes, in Aurora", "yes, in Birch"),
        ("book", "yes, with Hana", "yes, with Nora"),
        ("cancel", "yes, cancel the review", "yes, cancel the planning"),
        ("move", "move it to Thursday", "move it to tomorrow"),
        ("move", "yes, move it to 11", "yes, move it to 9"),
    ],
)
def test_a_detail_may_be_repeated_and_not_changed(question, same, other):
    assert (is_a_yes(same, question), is_a_yes(other, question)) == (True, False)


@pytest.mark.parametrize("question", ["book", "cancel", "move"])
def test_the_model_labelled_answers(question):
    with (Path(__file__).parent / "blind" / "answers.tsv").open(encoding="utf-8", newline="") as file:
        rows = [
            row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row["question"] == question
        ]
    clear = {row["answer"] for row in rows if row["label"] == "yes"}
    taken = {row["answer"] for row in rows if is_a_yes(row["answer"], question)}
    assert taken <= clear
    assert len(taken) >= 0.9 * len(clear) > 20, clear - taken
