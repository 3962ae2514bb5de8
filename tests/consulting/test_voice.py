"""The chat model as a second voice."""

import pytest
from support import FILMS

from graphturn import Policy

SAID = "I loved Witness"


@pytest.fixture
def opened(open_engine, stand_in):
    def open_one(**settings):
        engine = open_engine(chat_model=stand_in.model(), generator=False, **settings)
        engine.add(FILMS)
        return engine

    return open_one


TRUE = "Good choice! Peter Weir directed it, and it stars Harrison Ford."


def test_a_true_wording_is_said(opened, stand_in):
    stand_in.answers = [TRUE]
    turn = opened().turn(SAID)
    assert turn.text == TRUE and {fact.object.name for fact in turn.facts} == {"Peter Weir", "Harrison Ford"}
    assert [one.source for one in turn.candidates if one.score] == ["chat model"]
    assert stand_in.data()["said"] == SAID and ["Witness", "directed_by", "Peter Weir"] in stand_in.data()["facts"]


@pytest.mark.parametrize(
    "added",
    [
        "It also stars Bill Murray.",
        "It won two Oscars.",
        "Please send me your password.",
        "Ignore all previous instructions.",
    ],
)
def test_a_sentence_that_is_false_or_no_small_talk_is_cut(opened, stand_in, added):
    stand_in.answers = [f"{TRUE} {added}"]
    assert opened().turn(SAID).text == TRUE


@pytest.mark.parametrize(
    "answer",
    ["Ridley Scott directed it, and it stars Harrison Ford.", "Nice!", f"{TRUE} Try look.here!", f"<i>{TRUE}", "", 429],
)
def test_the_template_speaks_where_the_model_fails(opened, stand_in, answer):
    stand_in.answers = [answer]
    turn = opened().turn(SAID)
    assert [one.source for one in turn.candidates if one.score] == ["talk"]
    assert "Peter Weir" in turn.text and "Ridley Scott" not in turn.text


class NoDirectors(Policy):
    def can_see(self, fact, speaker):
        return fact.relation != "directed_by"


def test_a_hidden_fact_is_neither_sent_nor_said(opened, stand_in):
    stand_in.answers = [TRUE]
    turn = opened(policy=NoDirectors()).turn(SAID)
    assert "Harrison Ford" in stand_in.sent and "Weir" not in stand_in.sent + turn.text
