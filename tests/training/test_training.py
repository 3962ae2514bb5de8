import json
import re
from importlib.resources import files
from random import Random

import pytest
import yaml
from support import office_data

from graphturn import Engine, GraphturnError
from graphturn.apps.cli import main
from graphturn.models.source import ModelSource
from graphturn.training.evaluation.measures import Counts, f1
from graphturn.training.evaluation.visitor import WORDINGS, simulate
from graphturn.training.grammar import pick_wording
from graphturn.training.labelled import read_labelled
from graphturn.training.ranking_data import Example, Swapper


def own_dialogue(tmp_path):
    (tmp_path / "office.json").write_text(json.dumps(office_data()))
    utterances = [
        {"text": "where is mark swarez", "mentions": [{"text": "mark swarez", "targets": ["Mark Suarez"]}]},
        {"text": "Mark Suarez is in room 271.", "role": "agent"},
        {"text": "and zed quux", "mentions": [{"text": "zed quux", "targets": []}]},
        {"text": "I can't find them.", "role": "agent"},
    ]
    (tmp_path / "own.jsonl").write_text(json.dumps({"knowledge": "office.json", "utterances": utterances}))
    return str(tmp_path / "own.jsonl")


@pytest.mark.slow
def test_a_linker_trained_on_own_dialogues_is_the_one_used(tmp_path, capsys):
    dialogues, out = own_dialogue(tmp_path), str(tmp_path / "models")
    assert main(["train", "linker", dialogues, "--generated", "3", "--out", out, "--data", str(tmp_path)]) == 0
    assert main(["evaluate", "linker", dialogues, "--models", out]) == 0
    assert "User, mentions given | 1.00 | 1.00" in capsys.readouterr().out
    chances = []
    for models in (None, out):
        with Engine.open(":memory:", models=models) as engine:
            engine.load(tmp_path / "office.json")
            chances.append(engine.observe("where is mark swarez", dialogue="d").mentions[0].links[0].probability)
    assert chances[0] != chances[1]


@pytest.mark.slow
def test_a_ranker_learns_own_dialogues(tmp_path):
    out = tmp_path / "models"
    assert (
        main(["train", "ranker", own_dialogue(tmp_path), "--epochs", "20", "--negatives", "random", "--out", str(out)])
        == 0
    )
    with Engine.open(":memory:", models=out) as engine:
        engine.load(tmp_path / "office.json")
        engine.observe("where is mark swarez", dialogue="d")
        right, wrong = engine.rank(["Mark Suarez is in room 271.", "I can't find them."], dialogue="d")
    assert right > wrong


def test_the_tagger_can_be_rebuilt(tmp_path, data):
    from graphturn.training.tagger import train_tagger

    train_tagger(ModelSource(), data, tmp_path / "tagger.safetensors", examples=200)
    from graphturn.models.tagger import load_tagger

    source = ModelSource(tmp_path)
    assert sum(load_tagger(source).tag(["hello"], None)["act"][0].values()) == pytest.approx(1)


def test_malformed_labels_name_their_line(tmp_path):
    (tmp_path / "own.jsonl").write_text('\n{"knowledge": "x"}')
    with pytest.raises(GraphturnError, match="line 2"):
        read_labelled(tmp_path / "own.jsonl")


def test_swaps():
    people = (("Ann Lee", "person"), ("Bo Kim", "person"))
    example = Example("d", ("Ann Lee is in Legal.",), ("who is ann",), "Ann Lee works there.", people)
    swapper = Swapper(Random(0))
    renamed = swapper.renamed(example)
    assert "ann" not in " ".join([*renamed.facts, *renamed.history, renamed.reply]).lower().split()
    assert renamed.reply.split()[:2] == renamed.facts[0].split()[:2]
    assert swapper.one_value_wrong(example) == "Bo Kim works there."


def test_f1_and_its_interval():
    score = f1([Counts(1, 2, 1), Counts(3, 3, 5)])
    assert (score.precision, score.recall, score.f1) == pytest.approx((4 / 5, 4 / 6, 8 / 11))
    assert (score.low, score.high) == pytest.approx((2 / 3, 3 / 4))


def test_a_phrase_with_an_open_bracket_is_an_error():
    with pytest.raises(GraphturnError, match="Balance"):
        pick_wording("(a|b", Random(0))


@pytest.mark.slow
def test_the_simulated_visitor_mostly_succeeds():
    attempts = list(simulate(40, noisy=False, seed=7))
    assert sum(attempt.succeeded for attempt in attempts) >= 37
    assert not any(attempt.unconfirmed_writes for attempt in attempts)


def wordings_that_training_can_say():
    """Each training phrase as a regular expression, in which any slot stands for any of the visitor's."""
    folder = files("graphturn_templates")
    packs = [
        yaml.safe_load(file.read_text())
        for name in ("common", "organization")
        for file in (folder / name).iterdir()
        if file.name.startswith("phrases")
    ]
    parts = {name: phrases for pack in packs for name, phrases in pack["parts"].items()}

    def pattern(phrase):
        symbols = {"(": "(?:", "[": "(?:", "]": ")?", ">": ")", " ": ""}
        phrase = re.sub(r"\{\w+\}", "@", re.sub(r"<\w+:", "(", phrase))
        return re.sub(
            r"\$(\w+)|[(\[\]> ]",
            lambda found: symbols.get(found[0]) if not found[1] else f"(?:{'|'.join(map(pattern, parts[found[1]]))})",
            phrase,
        )

    lead_ins = {"ask": "[$asking]", "give": "[$giving]", "do": "[$doing]"}
    phrases = [
        f"{lead_ins.get(form, '')}({phrase})"
        for pack in packs
        for forms in (*pack["acts"].values(), *pack["answers"].values())
        for form, own in forms.items()
        for phrase in own
    ]
    patterns = [re.compile(pattern(phrase)) for phrase in phrases]
    return {
        wording
        for wordings in WORDINGS.values()
        for wording in wordings
        if any(one.fullmatch(re.sub(r"\{\w+\}", "@", wording).replace(" ", "")) for one in patterns)
    }


@pytest.mark.slow
def test_the_visitors_wordings_are_disjoint_from_the_training_phrases(monkeypatch):
    monkeypatch.setitem(WORDINGS, "planted", ["could you cancel the {event}"])
    assert wordings_that_training_can_say() == {"could you cancel the {event}"}


def test_every_domain_gives_questions_about_one_topic():
    from graphturn.training.domains import QuestionWriter, load_domains

    writer = QuestionWriter(Random(0))
    for name, domain in load_domains().items():
        for question in (writer.question(domain, hops).text for hops in (1, 2, 3) * 5):
            assert ("{x}" in question, "{" in question.replace("{x}", "")) == (True, False), (name, question)


@pytest.mark.slow
def test_training_further_starts_from_the_weights_in_use():
    from graphturn.models.ranker import Choice, load_ranker
    from graphturn.training.networks.ranker import RankerModel

    source, choice = ModelSource(), Choice(["A is B."], ["what is A"], ["It is B.", "Goodbye."])
    reopened = RankerModel.reopen(source, source.weights("ranker")).eval()
    assert reopened([choice])[0].tolist() == pytest.approx(source.shared(load_ranker).score(choice), abs=0.01)
    assert any(value.requires_grad for value in reopened.encoder.parameters())


@pytest.mark.slow
def test_the_thesaurus_tells_a_synonym_from_a_sibling(tmp_path):
    from graphturn.models.thesaurus import load_thesaurus
    from graphturn.training.thesaurus import build_thesaurus

    def are_near(thesaurus, word, other):
        return not thesaurus.neighbours(other).isdisjoint(thesaurus.places(word))

    shipped = load_thesaurus(ModelSource())
    assert (are_near(shipped, "tall", "height"), are_near(shipped, "width", "height")) == (True, False)
    with pytest.raises(GraphturnError, match="WordNet"):
        build_thesaurus(tmp_path, tmp_path / "out")
    for part in ("noun", "verb", "adj"):
        (tmp_path / f"data.{part}").write_text(
            "00000001 00 n 02 price 0 cost 0 000 | what is paid\n" * (part == "noun")
        )
        (tmp_path / f"index.{part}").write_text(
            "cost n 1 0 1 0 00000001\nprice n 1 0 1 0 00000001\n" * (part == "noun")
        )
    built = build_thesaurus(tmp_path, tmp_path / "out")
    assert (are_near(built, "costs", "price"), are_near(built, "cost", "colour")) == (True, False)
