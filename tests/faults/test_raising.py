"""A model or a user's skill raises: no write happens, and the dialogue goes on."""

from contextlib import contextmanager

import pytest
from graphs import graph_of
from support import FILMS, Chat, names, office_records

from graphturn import ModelError, Reply, Skill
from graphturn.models.source import ModelSource

MODELS = {
    "tagger": "graphturn.models.tagger.Tagger.tag",
    "linker": "graphturn.models.classifier.Classifier.probabilities",
    "understander": "graphturn.understand.understander.TagUnderstander.understand",
    "reader": "graphturn.models.reader.ReaderNetwork.encode",
    "estimator": "graphturn.reply.estimator.FactEstimator.select",
    "verifier": "graphturn.dialogue.verifier.GraphVerifier.verify",
    "ranker": "graphturn.reply.ranker.CrossEncoderRanker.rank",
    "generator": "graphturn.reply.generator.generator.GraphGenerator.generate",
}


@contextmanager
def raising(model):
    calls = []

    def fail(*arguments, **_):
        calls.append(arguments)
        raise RuntimeError("out of memory")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(MODELS[model], fail)
        yield
    assert calls, f"the {model} did not run"


@pytest.mark.parametrize("model", ["tagger", "linker", "understander", "verifier"])
def test_a_model_that_a_turn_needs(wendy, model):
    wendy("cancel the design review")
    before, said = graph_of(wendy.engine), "yes, cancel the design review"
    with raising(model), pytest.raises(ModelError, match=r"out of memory.*Nothing was written"):
        wendy(said, turn_id="once")
    assert graph_of(wendy.engine) == before
    turn = wendy(said, turn_id="once")
    assert (turn.outcome, len(wendy.engine.events())) == ("changed", 3)


def test_the_reader(wendy):
    wendy.engine.add(FILMS)
    wendy("cancel the design review")
    before = graph_of(wendy.engine)
    with raising("reader"), pytest.raises(ModelError, match=r"reader failed.*Nothing was written"):
        wendy("yes, and who directed Alien")
    assert graph_of(wendy.engine) == before
    assert wendy("yes").outcome == "changed"
    assert names(wendy("who directed Alien").answers) == ["Ridley Scott"]


@pytest.mark.parametrize("model", ["estimator", "generator"])
def test_open_talk_does_without(engine, caplog, model):
    engine.add(FILMS)
    chat = Chat(engine)
    with raising(model):
        turn = chat("I loved Alien")
    assert turn.outcome == "chat"
    assert {fact.subject.name for fact in turn.facts} == {"Alien"}
    assert f"without the {model}" in caplog.text
    assert names(chat("who directed Witness").answers) == ["Peter Weir"]


def test_generating_needs_the_generator(engine):
    with raising("generator"), pytest.raises(ModelError, match="generator"):
        engine.generate(dialogue="new")


def test_without_the_ranker_the_skills_scores_decide(open_engine, caplog):
    soup = Skill("soup", lambda context: Reply("Perhaps soup.", score=0.4), acts=["other"])
    fish = Skill("fish", lambda context: Reply("Fish, I think.", score=0.6), acts=["other"])
    engine = open_engine(skills=[soup, fish])
    with raising("ranker"):
        assert engine.turn("the weather is nice").text == "Fish, I think."
        with pytest.raises(ModelError, match="ranker"):
            engine.rank(["Soup."], dialogue="default")
    assert "without the ranker" in caplog.text


def test_a_model_that_will_not_load_is_not_tried_at_every_turn(monkeypatch):
    clock, tries = [0.0], []
    monkeypatch.setattr("graphturn.models.source.monotonic", lambda: clock[0])

    def load(source):
        tries.append(clock[0])
        clock[0] += 8
        if len(tries) == 1:
            raise OSError("timed out")
        return "a model"

    for _ in range(2):
        with pytest.raises(ModelError, match="timed out"):
            ModelSource().shared(load)
    clock[0] += 100
    assert (ModelSource().shared(load), tries) == ("a model", [0, 108])


@pytest.mark.parametrize("run", [lambda context: 1 / 0, lambda context: "a bare string"], ids=["raises", "misreturns"])
def test_a_users_skill(open_engine, run):
    engine = open_engine(skills=[Skill("broken", run, examples=["what is for lunch"])])
    engine.load(office_records())
    chat = Chat(engine, user="Wendy Parker")
    assert "went wrong" in chat("what's for lunch today").text
    assert names(chat("where is Mark's office").answers) == ["271"]
    turn = chat("cancel the design review", "yes, and what is for lunch")
    assert ("went wrong" in turn.text, turn.changes, len(engine.events())) == (True, (), 4)
    assert (turn.awaiting, chat("yes").outcome) == ("confirmation", "changed")
