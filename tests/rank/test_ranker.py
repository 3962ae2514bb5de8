import pytest
from support import FILMS, Chat

from graphturn import Engine, GraphturnError
from graphturn.loaders import FactRecord
from graphturn.models.ranker import Choice, fit_context, load_ranker
from graphturn.models.sentences import count_tokens, load_sentence_encoder
from graphturn.models.source import ModelSource
from graphturn.query.subgraph import sentences
from graphturn.reply.estimator import TOKEN_BUDGET


def test_the_true_reply_wins(office):
    office.observe("who is organising the users workshop", dialogue="d")
    replies = [f"The users workshop is organized by {name}." for name in ("Mark Suarez", "Sean O'Brien")]
    true, *wrong = office.rank([*replies, "Have a nice day!", "Her phone number is +47 12 34 56 78."], dialogue="d")
    assert true > max(wrong)
    assert office.rank([], dialogue="d") == []


def test_a_score_does_not_depend_on_the_other_replies():
    model = ModelSource().shared(load_ranker)
    alone, together = (
        model.score(Choice(["A is B."], ["hello"], replies)) for replies in (["Hi!"], ["Goodbye for now.", "Hi!"])
    )
    assert together[1] == pytest.approx(alone[0], abs=1e-3)


def test_long_input_loses_late_facts_and_old_turns_but_not_the_reply():
    model = ModelSource().shared(load_ranker)
    facts, history = [f"fact {n} holds." for n in range(200)], [f"turn {n} said" for n in range(200)]
    pieces = ModelSource().shared(load_sentence_encoder).pieces
    kept = [pieces.text(part) for part in fit_context(pieces, facts, history, 100)]
    assert (kept[0].startswith("fact 0 holds"), "fact 199" in kept[0]) == (True, False)
    assert ("turn 0 " in kept[1], kept[2].startswith("turn 199")) == (False, True)
    ending = model.score(Choice(facts, history, ["word " * 300 + last for last in ("yes", "elephant")]))
    assert abs(ending[0] - ending[1]) > 1e-4


def test_the_estimator_puts_the_asked_fact_first_within_its_budget():
    with Engine.open(":memory:") as engine:
        engine.load(
            [
                *(FactRecord(*fact) for fact in FILMS),
                *(FactRecord("Alien", "has_tags", f"keyword {n}") for n in range(45)),
            ]
        )
        engine.observe("who was the director of Alien", dialogue="d")
        pipeline = engine._pipeline
        scene = pipeline.scene("d", None)
        facts = scene.relevant_facts()
        assert facts[0].relation == "directed_by"
        assert sum(count_tokens(ModelSource(), sentences(facts, pipeline.services.voice))) <= TOKEN_BUDGET


@pytest.mark.slow
def test_an_exact_answer_runs_no_ranker():
    class Counting:
        calls = 0

        def rank(self, replies, facts, history):
            self.calls += 1
            return [float(place == len(replies) - 1) for place in range(len(replies))]

    with Engine.open(":memory:", ranker=(ranker := Counting())) as engine:
        engine.add(FILMS)
        Chat(engine)("who directed Alien")
        assert ranker.calls == 0
        turn = Chat(engine)("I loved Alien")
        assert (ranker.calls, turn.text) == (1, next(one.text for one in turn.candidates if one.score))
        assert sum(bool(one.score) for one in turn.candidates) == 1


def test_the_ranker_can_be_switched_off():
    with Engine.open(":memory:", ranker=False) as engine, pytest.raises(GraphturnError, match="ranker=False"):
        engine.rank(["hello"], dialogue="d")
