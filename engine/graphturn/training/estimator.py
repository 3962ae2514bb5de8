"""Trains the knowledge estimator on written questions and on ReDial, and scores it on OpenDialKG."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from graphturn.core.results import Fact
from graphturn.engine import Engine
from graphturn.models.classifier import Classifier, Features
from graphturn.query.subgraph import expand
from graphturn.reply.estimator import FEATURES, MOST_SCORED, FactEstimator
from graphturn.training.chats import Said, Triple, read_opendialkg
from graphturn.training.evaluation.questions import read_questions
from graphturn.training.grounding import opendialkg_engine
from graphturn.training.linker import Sample, fit_classifier
from graphturn.training.talking.public import credits_by_title, redial_dialogues

_TESTING = slice(1000, 1110)  # rows of OpenDialKG's dialogues.csv
_QUESTIONS_OF_A_GRAPH, _DIALOGUES = 30, 100


class GroundedTurn(NamedTuple):
    features: list[Features]  # of each fact in the subgraph of what has been mentioned
    labelled: list[bool]


def training_turns(data: Path, models: Path | None = None) -> Iterator[GroundedTurn]:
    """A fact is wanted if the reply is the first to name one of its ends."""
    for graph in sorted(Path(str(files("graphturn.training") / "graphs")).glob("*.txt")):
        questions = islice(read_questions(graph.with_suffix(".questions.tsv")), _QUESTIONS_OF_A_GRAPH)
        dialogues = [[Said(text, False), Said(", ".join(answers), True)] for text, answers in questions if answers]
        with Engine.open(":memory:", models=models, idle_timeout=None) as engine:
            engine.load(graph)
            yield from _naming_turns(engine, dialogues)
    credits = credits_by_title(data)
    joined = list(islice(_with_credits(redial_dialogues(data), credits), _DIALOGUES))
    with Engine.open(":memory:", models=models, idle_timeout=None) as engine:
        engine.add({fact for _, facts in joined for fact in facts})
        yield from _naming_turns(engine, (dialogue for dialogue, _ in joined))


def _with_credits(
    dialogues: Iterable[tuple[list[Said], list[str]]], credits: dict[str, list[Triple]]
) -> Iterator[tuple[list[Said], list[Triple]]]:
    """Those in which the recommender names someone who worked on one of the films."""
    for dialogue, titles in dialogues:
        facts = [fact for title in titles for fact in credits.get(title, ())]
        if any(said.by_agent and person in said.text for said in dialogue for _, _, person in facts):
            yield dialogue, facts


def _naming_turns(engine: Engine, dialogues: Iterable[Sequence[Said]]) -> Iterator[GroundedTurn]:
    def is_named(fact: Fact, reply: Said, before: Sequence[Said]) -> bool:
        names = (fact.subject.name, fact.object.name)
        return any(name in reply.text and not any(name in said.text for said in before) for name in names)

    return (turn for turn in _turns(engine, dialogues, is_named, lambda _: True) if any(turn.labelled))


def tested_turns(folder: Path, models: Path | None = None) -> Iterator[GroundedTurn]:
    """The labelled fact is the first of the path that grounds the reply. Links are the engine's own."""

    def is_labelled(fact: Fact, reply: Said, _: Sequence[Said]) -> bool:
        return (fact.subject.name, fact.relation, fact.object.name) == reply.path[0]

    with opendialkg_engine(folder, models) as engine:
        yield from _turns(engine, read_opendialkg(folder)[_TESTING], is_labelled, lambda reply: bool(reply.path))


def _turns(
    engine: Engine,
    dialogues: Iterable[Sequence[Said]],
    is_wanted: Callable[[Fact, Said, Sequence[Said]], bool],
    counts: Callable[[Said], bool],
) -> Iterator[GroundedTurn]:
    pipeline = engine._pipeline
    estimator = FactEstimator(pipeline.services.voice, pipeline.services.models)
    for number, dialogue in enumerate(dialogues):
        for place, said in enumerate(dialogue):
            if said.by_agent and counts(said):
                scene = pipeline.scene(str(number), None, keep_visit=True)
                mentioned = scene.mentioned()
                facts = expand(scene.knowledge, list(mentioned), 1).facts[:MOST_SCORED]
                labelled = [is_wanted(fact, said, dialogue[:place]) for fact in facts]
                yield GroundedTurn(
                    estimator.features(facts, mentioned, scene.history()) if any(labelled) else [], labelled
                )
            engine.observe(said.text[:2000], dialogue=str(number), role="agent" if said.by_agent else "user")


def fit_estimator(turns: Sequence[GroundedTurn]) -> Classifier:
    return fit_classifier([Sample(*pair) for turn in turns for pair in zip(*turn, strict=True)], FEATURES, "logistic")


def recalls(turns: Sequence[GroundedTurn], estimator: Classifier) -> dict[str, list[float]]:
    """Recall at 1, 5 and 25 for each method. A labelled fact outside the subgraph is a miss for all of them."""
    random = Random(0)
    found: dict[str, list[int]] = {"Random choice": [], "Embedding similarity": [], "Estimator": []}
    for features, labelled in turns:
        scores = [
            [random.random() for _ in features],
            [row["like_last"] for row in features],
            estimator.probabilities(features),
        ]
        for ranks, own in zip(found.values(), scores, strict=True):
            order = sorted(range(len(own)), key=lambda place: -own[place])
            ranks += [rank for rank, place in enumerate(order, 1) if labelled[place]][:1]
    return {
        name: [sum(rank <= top for rank in ranks) / len(turns) for top in (1, 5, 25)] for name, ranks in found.items()
    }
