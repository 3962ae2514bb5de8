"""Decides whether the best relation that an entity has is the one asked for, or only its nearest neighbour."""

from collections.abc import Collection, Sequence
from math import log

from graphturn.lexicon import LEXICON
from graphturn.link.classifier import Classifier
from graphturn.link.features import Features
from graphturn.models.source import ModelSource
from graphturn.names.schema import Schema, Step, could_have
from graphturn.wording.relations import split_name, stems
from graphturn.wording.voice import Voice

FEATURES = (
    "over_own",
    "choices",
    "forward",
    "content_words",
    "logit",
    "over_others",
    "over_reverse",
    "over_missing",
    "unexplained",
    "explained",
    "all_explained",
    "agreement",
)
_WIDEST_MARGIN = 6.0

Ranked = Sequence[tuple[Step, float]]


def load_judge(source: ModelSource) -> Classifier:
    return Classifier.load(source.weights("judge"))


def best_available(ranked: Ranked, own: Collection[Step]) -> tuple[Step, float] | None:
    return next((one for one in ranked if one[0] in own), None)


def margin_over_missing(logit: float, ranked: Ranked, own: Collection[Step], schema: Schema) -> float:
    """Negative where the question fits better a relation that such an entity could have, but this one lacks."""
    return _margin(logit, [score for step, score in ranked if step not in own and could_have(schema, step, own)])


def _margin(logit: float, others: Sequence[float]) -> float:
    return max(min(logit - max(others, default=-99.0), _WIDEST_MARGIN), -_WIDEST_MARGIN)


def step_features(
    question: str, choice: tuple[Step, float], ranked: Ranked, own: Collection[Step], schema: Schema, voice: Voice
) -> Features:
    step, logit = choice
    named = {
        stem
        for name in (step.relation, *voice.aliases(step.relation))
        for word in split_name(name)
        for stem in stems(word)
    }
    content = [word for word in question.split() if stems(word) and word not in LEXICON.question_words]
    unexplained = sum(stems(word).isdisjoint(named) for word in content)
    return {
        "logit": logit,
        "over_others": _margin(logit, [score for other, score in ranked if other.relation != step.relation]),
        "over_reverse": _margin(
            logit, [score for other, score in ranked if other == Step(step.relation, not step.forward)]
        ),
        "over_missing": margin_over_missing(logit, ranked, own, schema),
        "over_own": _margin(logit, [score for other, score in ranked if other in own and other != step]),
        "choices": log(len(own)),
        "forward": step.forward,
        "content_words": min(len(content), 4),
        "unexplained": min(unexplained, 3),
        "explained": min(len(content) - unexplained, 2),
        "all_explained": unexplained == 0,
        # A question that is sure of a relation which such an entity never has is not about this one either.
        "agreement": max(score for other, score in ranked if other.relation == step.relation),
    }
