"""Trains and scores the knowledge estimator on OpenDialKG, whose turns are labelled with the fact that they use."""

import csv
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from graphturn.engine import Engine
from graphturn.models.classifier import Classifier, Features
from graphturn.query.subgraph import expand
from graphturn.reply.estimator import FEATURES, MOST_SCORED, FactEstimator
from graphturn.training.linker import Sample, fit_classifier

TRAINING, TESTING = slice(0, 110), slice(1000, 1110)  # rows of dialogues.csv


class GroundedTurn(NamedTuple):
    features: list[Features]  # of each fact in the subgraph of what has been mentioned
    labelled: list[bool]


def grounded_turns(folder: Path, rows: slice, models: Path | None = None) -> Iterator[GroundedTurn]:
    """The labelled fact is the first of the path that grounds the next utterance. Links are the engine's own."""
    with (folder / "dialogues.csv").open(encoding="utf-8", newline="") as file:
        dialogues = [json.loads(row["Messages"]) for row in csv.DictReader(file)][rows]
    with Engine.open(":memory:", models=models, idle_timeout=None) as engine:
        engine.load(folder / "triples.txt")
        pipeline = engine._pipeline
        estimator = FactEstimator(pipeline.services.voice, pipeline.services.models)
        for number, messages in enumerate(dialogues):
            for item in messages:
                if "message" in item:
                    role = "user" if item["sender"] == "user" else "agent"
                    engine.observe(item["message"][:2000], dialogue=str(number), role=role)  # type: ignore[arg-type]
                elif item.get("action_id") == "kgwalk/choose_path" and item["sender"] == "assistant":
                    one, relation, other = item["metadata"]["path"][1][0]
                    wanted = (other, relation[1:], one) if relation.startswith("~") else (one, relation, other)
                    scene = pipeline.scene(str(number), None, keep_visit=True)
                    mentioned = scene.mentioned()
                    facts = expand(scene.knowledge, list(mentioned), 1).facts[:MOST_SCORED]
                    features = estimator.features(facts, mentioned, scene.history()) if facts else []
                    yield GroundedTurn(
                        features, [(fact.subject.name, fact.relation, fact.object.name) == wanted for fact in facts]
                    )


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
