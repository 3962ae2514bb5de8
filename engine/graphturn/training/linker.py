"""Trains the linker's classifier on candidates gathered by replaying labelled dialogues through a real store."""

import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from rich.progress import track
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from graphturn.core.errors import GraphturnError
from graphturn.engine import Engine
from graphturn.models.classifier import Classifier, Features, Scorer, as_matrix
from graphturn.training.dialogues import DialogueWriter
from graphturn.training.labelled import LabelledDialogue, LabelledMention, is_target
from graphturn.training.slots import read_film_names
from graphturn.understand.linking.candidates import CandidateFinder, Candidates
from graphturn.understand.linking.coreference import RecencyResolver
from graphturn.understand.linking.features import FEATURES
from graphturn.understand.linking.linker import GraphLinker
from graphturn.understand.linking.references import Reference, Setting
from graphturn.understand.mentions.spans import Detection, Span


class Sample(NamedTuple):
    features: Features
    linked: bool


class _Teacher:
    """A linker that notes each mention's candidates, and links what the labels say."""

    def __init__(self) -> None:
        self.samples: list[Sample] = []
        self.labels: Sequence[LabelledMention] = ()
        self.student: GraphLinker

    def link(self, detection: Detection, setting: Setting) -> list[Reference]:
        labels = iter(self.labels)

        def decide(span: Span, found: Candidates) -> Reference:
            label = next(labels, None)
            if label is None or label.targets is None:
                return Reference(span)
            right = [is_target(entity, label.targets) for entity in found.entities]
            self.samples += map(Sample, found.features, right)
            return Reference(span).settled(
                [entity for entity, linked in zip(found.entities, right, strict=True) if linked]
            )

        return self.student.link(detection, setting, decide)


def gather(dialogues: Iterable[LabelledDialogue], models: Path | None = None) -> list[Sample]:
    teacher = _Teacher()
    for dialogue in track(list(dialogues), "Replaying dialogues"):
        with Engine.open(":memory:", linker=teacher, models=models, idle_timeout=None, timezone="UTC") as engine:
            teacher.student = default_linker(engine)
            engine.load(dialogue.loadable())
            for utterance in dialogue.utterances:
                teacher.labels = utterance.mentions
                engine.observe(
                    utterance.text, dialogue="d", role=utterance.role, mentions=[one.text for one in utterance.mentions]
                )
    return teacher.samples


def default_linker(engine: Engine, scorer: Scorer | None = None) -> GraphLinker:
    pipeline = engine._pipeline
    finder = CandidateFinder(pipeline.names, pipeline.knowledge, RecencyResolver())
    return GraphLinker(finder, pipeline.knowledge, pipeline.services.models, pipeline.services.domain.jargon, scorer)


def fit_classifier(
    samples: Sequence[Sample],
    features: Sequence[str] = FEATURES,
    kind: Literal["mlp", "logistic"] = "mlp",
    seed: int = 0,
) -> Classifier:
    """The paper's MLP: layers of 20 and 12, and 600 steps of L-BFGS. Log loss on the true mix keeps it calibrated."""
    values, labels = as_matrix([sample.features for sample in samples], features), [sample.linked for sample in samples]
    if len(set(labels)) < 2:
        raise GraphturnError(
            "The dialogues give nothing to learn from. Label mentions with names that their knowledge holds."
        )
    mean, spread = values.mean(0), values.std(0) + 1e-6
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        if kind == "mlp":
            model = MLPClassifier((20, 12), solver="lbfgs", max_iter=600, alpha=8.0, random_state=seed).fit(
                (values - mean) / spread, labels
            )
            layers = list(zip(model.coefs_, model.intercepts_, strict=True))
        else:
            model = LogisticRegression(max_iter=600).fit((values - mean) / spread, labels)
            layers = [(model.coef_.T, model.intercept_)]
    weights, biases = layers[0]
    return Classifier(features, [(weights / spread[:, np.newaxis], biases - (mean / spread) @ weights), *layers[1:]])


def generated_dialogues(count: int, films: Path | None, seed: int = 0) -> list[LabelledDialogue]:
    writer = DialogueWriter(Random(seed))
    dialogues = [writer.about_organization() for _ in range(count)]
    if films:
        titles, people = read_film_names(films)
        dialogues += [writer.about_films(titles, people, size, 3 * count) for size in (100, 2_000, 15_000) if count]
    return dialogues
