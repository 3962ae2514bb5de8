"""A yes is a yes in every word, and only to the question that the speaker saw."""

import csv
from datetime import timedelta
from pathlib import Path

import pytest
from support import NOW, Chat, event, names, office_records, person

from graphturn import GraphturnError
from graphturn.understand.requests import Request

EXAMPLES, BLIND = Path(__file__).parents[2] / "examples", Path(__file__).parent / "blind"
ASKING = {
    "book": "book an hour with Hana tomorrow at 2 in Aurora called planning",
    "cancel": "cancel the budget review",
    "move": "move the budget review to thursday at 11 in Aurora",
}
CANCEL = "Shall I cancel the budget review tomorrow at 9:00?"
LATE = "That answers a question that is no longer open, so I haven't changed anything."


def labelled(name):
    with (BLIND / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def with_examples(engine):
    for name in ("staff.csv", "rooms.csv", "team.ics"):
        engine.load(EXAMPLES / name)
    return engine


@pytest.fixture
def tomas(engine):
    return Chat(with_examples(engine), user="Tomas Berg")


def writing(chat, request, answers):
    assert chat(request).awaiting == "confirmation"
    return [answer for answer in answers if chat(answer, commit=False).changes]


@pytest.mark.quick
def test_a_word_that_is_left_over_gets_the_question_again(tomas):
    before = tomas.engine.events()
    tomas(ASKING["cancel"])
    for answer in ("ok, keep it", "ok, it stays", "ok, let it be"):
        turn = tomas(answer)
        assert turn.text == f"I haven't changed anything yet, since I need a clear yes or no. {CANCEL}"
        assert (turn.awaiting, tomas.engine.events()) == ("confirmation", before)
    assert [(change.before.name, change.after) for change in tomas("sure, cancel it").changes] == [
        ("budget review", None)
    ]
    assert len(tomas.engine.events()) == len(before) - 1


def test_a_question_beside_a_yes_is_answered_and_nothing_written(tomas):
    turn = tomas(ASKING["cancel"], "yes, and where is Hana's office")
    assert (names(turn.answers), turn.changes, turn.text.endswith(CANCEL)) == (["216"], (), True)
    for answer in ("yes, the one on Friday", "right, who organised it?"):
        turn = tomas(answer)
        assert (turn.changes, turn.awaiting, turn.text.endswith(CANCEL)) == ((), "confirmation", True)


@pytest.mark.parametrize(
    ("action", "agreeing", "others"),
    [
        (
            "cancel",
            ["yesss", "yes cancle it", "👍", "yes, cancel that", "cancel tomorrow's budget review", "yes thanks, bye"],
            [
                "cancel that",
                "ok bye",
                "good bye",
                "yeah right",
                "yes?",
                "ok...",
                "ok 👎",
                "do it tomorrow",
                "ok so",
                "да нет",
            ],
        ),
        (
            "book",
            ["yes, tomorrow at two with Hana", "2 to 3 works", "no problem", "yes, an hour in Aurora"],
            [
                "yes, at 3",
                "yes, at 2 am",
                "yes, with Nora",
                "yes, in Birch",
                "ok, cancel it",
                "no, problem",
                "ok, tomorrow",
            ],
        ),
        ("move", ["move it to Thursday"], ["move it to 12", "yes, move it to tomorrow", "it's fine", "ok, it's fine"]),
    ],
)
def test_only_what_was_read_back_may_be_repeated(tomas, action, agreeing, others):
    assert writing(tomas, ASKING[action], [*agreeing, *others]) == agreeing


def test_naming_a_part_does_not_agree_to_the_whole(wendy):
    both = ["yes, cancel them", "yes, cancel the design review"]
    assert writing(wendy, "cancel all of my meetings today", both) == both[:1]
    guests = ["yes, add Sean and Andrew", "yes, add Sean"]
    assert (
        writing(Chat(wendy.engine, user="Wendy Parker"), "add Sean and Andrew to the design review", guests)
        == guests[:1]
    )


def test_answers_that_were_written_blind(tomas):
    rows = labelled("answers.tsv")
    written = {
        (action, answer)
        for action, request in ASKING.items()
        for answer in writing(tomas, request, [row["answer"] for row in rows if row["question"] == action])
    }
    clear = {(row["question"], row["answer"]) for row in rows if row["label"] == "yes"}
    assert written <= clear
    assert len(written) >= 0.95 * len(clear) > 70


def test_no_understander_can_confirm(open_engine):
    class Eager:
        def understand(self, detection, references):
            return [Request("confirm")]

    chat = Chat(with_examples(open_engine()), user="Tomas Berg")
    chat(ASKING["cancel"])
    assert open_engine(understander=Eager()).turn("keep it", **chat.settings).changes == ()


def test_a_yes_to_an_earlier_turn_writes_nothing(tomas):
    before = tomas.engine.events()
    first, second = tomas(ASKING["book"], turn_id="first"), tomas(ASKING["cancel"])
    assert (first.id, [turn.id for turn in tomas.engine.turns(tomas.settings["dialogue"])]) == (
        "first",
        ["first", second.id],
    )
    for answer in ("yes", "no"):
        late = tomas(answer, replying_to=first.id)
        assert (late.text, late.outcome, late.awaiting) == (f"{LATE} {CANCEL}", "refused", "confirmation")
    assert tomas.engine.events() == before
    done = tomas("yes", replying_to=late.id, turn_id="last")
    assert [change.before.name for change in done.changes] == ["budget review"]
    assert tomas("yes", replying_to=late.id, turn_id="last").id == "last"
    with pytest.raises(GraphturnError, match="replying_to"):
        tomas("yes", replying_to=7)


def test_a_late_choice_picks_nothing_but_a_late_question_is_answered(engine):
    engine.load(office_records([person("Mark Feld", "Legal", "410"), person("Maria Lund", "Legal", "411")]))
    chat = Chat(engine)
    first, second = chat("where is Mark's office"), chat("what is Maria's phone number")
    late = chat("the first one", replying_to=first.id)
    assert (late.text, late.answers, late.options) == (f"{LATE} {second.text}", (), second.options)
    assert names(chat("where is Sean's office", replying_to=first.id).answers) == ["402"]
    assert chat("the second one", replying_to=first.id).text == LATE


@pytest.mark.parametrize("since", [{"user": None}, {"now": NOW + timedelta(hours=1)}])
def test_a_yes_after_the_visit_has_ended_is_told_so(tomas, since):
    tomas(ASKING["book"])
    turn = tomas("yes", **since)
    assert (turn.text, turn.changes) == (LATE, ())


@pytest.mark.parametrize("answer", ["none of them", "neither", "neither of those", "not the first one", "no one"])
def test_turning_a_choice_down_picks_nothing(engine, answer):
    second_review = event("e5", "design review", 4, "10:00", "11:00", "Beta", "Wendy Parker")
    engine.load(office_records([person("Mark Feld", "Legal", "410")], [second_review]))
    for request in ("where is Mark's office", "cancel the design review", "invite Mark to the users workshop"):
        chat = Chat(engine, user="Wendy Parker")
        assert chat(request).awaiting == "choice"
        turn = chat(answer)
        assert (turn.awaiting in ("entity", "choice"), turn.answers, turn.facts) == (True, (), ()), turn.text
