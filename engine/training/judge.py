"""Trains the judge of one-hop readings on small graphs that the matcher has never seen."""

from collections.abc import Iterator
from importlib.resources import as_file, files
from pathlib import Path

import numpy as np

from graphturn.core import Engine
from graphturn.models.classifier import Classifier
from graphturn.models.source import ModelSource
from graphturn.questions.judging import FEATURES, Case, best_available
from graphturn.text import fold
from graphturn.training.linker import Sample, fit_classifier
from graphturn.understand.matching import readings

ABSTAINING = 0.93  # the share of unanswerable questions that the threshold is set to refuse


def read_questions(path: Path) -> Iterator[tuple[str, set[str]]]:
    """Lines of `question<TAB>answer|answer`, with no answers where the graph has none."""
    for line in path.read_text("utf-8").splitlines():
        question, _, answers = line.partition("\t")
        yield question, set(filter(None, answers.split("|")))


def judged_samples(source: ModelSource) -> Iterator[tuple[str, Sample, bool]]:
    """For each question: its graph, the best available step with whether it is right, and whether any is."""
    with as_file(files("graphturn.training") / "graphs") as folder:
        for graph in sorted(folder.glob("*.txt")):
            with Engine.open(":memory:", models=source.folder, device=source.device) as engine:
                engine.load(graph)
                knowledge, services = engine._pipeline.scene("none", None).knowledge, engine._pipeline.services
                for text, answers in read_questions(graph.with_suffix(".questions.tsv")):
                    before, name, after = text.replace("]", "[").split("[")
                    question, entity = " ".join(fold(f"{before}x{after}")), engine.find(name)[0]
                    found = readings(question, knowledge.schema, services.voice, services.models)
                    ranked, own = next(one.hops[0] for one in found if len(one.hops) == 1), knowledge.steps([entity])
                    if choice := best_available(ranked, own):
                        facts = knowledge.follow([entity], choice[0].relation, outgoing=choice[0].forward).facts
                        ends = [fact.object if choice[0].forward else fact.subject for fact in facts]
                        case = Case(question, entity, choice[0], ends, ranked, own)
                        features = case.features(knowledge.schema, services.voice, services.models)
                        right = {end.name for end in ends} == answers
                        yield graph.stem, Sample(features, right), bool(answers)


def train_judge(source: ModelSource, out: Path) -> None:
    """The threshold is folded into the bias, so that one half is the only threshold there is."""
    rows = list(judged_samples(source))
    judge = fit_classifier([sample for _, sample, _ in rows], FEATURES, "logistic")
    chance = float(
        np.quantile(
            judge.probabilities([sample.features for _, sample, answerable in rows if not answerable]), ABSTAINING
        )
    )
    ((weights, bias),) = judge.layers
    Classifier(FEATURES, [(weights, bias - np.log(chance / (1 - chance)))]).save(out)
