"""The knowledge estimator: from the subgraph of everything mentioned, the facts that matter now."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.text import fold
from graphturn.core.voice import Voice
from graphturn.models.classifier import Classifier, Features
from graphturn.models.sentences import count_tokens, embed
from graphturn.models.source import ModelSource
from graphturn.query.subgraph import Subgraph, sentences

FEATURES = (
    *("like_last", "like_previous", "relation_like_last", "relation_margin", "shared_words"),
    *("nearness", "nearest", "other_nearness", "outgoing", "siblings", "degree", "is_value", "other_degree"),
)
TOKEN_BUDGET = 160
_MOST_CACHED = 5_000
MOST_SCORED, _MOST_UNSCORED = 300, 12


class Estimator(Protocol):
    def select(self, subgraph: Subgraph, mentioned: Mapping[Entity, int], history: Sequence[str]) -> list[Fact]:
        """Most relevant first. `mentioned` gives each entity's graph distance from the last utterance."""


class NearestFacts:
    """In place of an estimator that is switched off. A subgraph lists the facts of what was said last first."""

    def select(self, subgraph: Subgraph, mentioned: Mapping[Entity, int], history: Sequence[str]) -> list[Fact]:
        return list(subgraph.facts[:_MOST_UNSCORED])


def load_estimator(source: ModelSource) -> Classifier:
    return Classifier.load(source.weights("estimator"))


class FactEstimator:
    def __init__(self, voice: Voice, models: ModelSource) -> None:
        self._voice, self._models = voice, models
        self._vectors: dict[str, NDArray[np.float32]] = {}  # of knowledge alone, never of what was said

    def select(self, subgraph: Subgraph, mentioned: Mapping[Entity, int], history: Sequence[str]) -> list[Fact]:
        facts = subgraph.facts[:MOST_SCORED]
        if not facts:
            return []
        scores = self._models.shared(load_estimator).probabilities(self.features(facts, mentioned, history))
        ranked = [facts[place] for place in sorted(range(len(facts)), key=lambda place: -scores[place])]
        chosen, left = [], TOKEN_BUDGET
        for fact, cost in zip(ranked, count_tokens(self._models, sentences(ranked, self._voice)), strict=True):
            if cost <= left:
                chosen.append(fact)
                left -= cost
        return chosen

    def _embed_known(self, texts: Sequence[str]) -> NDArray[np.float32]:
        known = self._vectors if len(self._vectors) < _MOST_CACHED else {}
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, embed(self._models, new), strict=True))
        self._vectors = known
        return np.array([known[text] for text in texts])

    def features(
        self, facts: Sequence[Fact], mentioned: Mapping[Entity, int], history: Sequence[str]
    ) -> list[Features]:
        last, previous = [*reversed(history), "", ""][:2]
        labels = list(dict.fromkeys(self._voice.label(fact.relation, fact.subject) for fact in facts))
        vectors = np.vstack(
            [embed(self._models, [last, previous]), self._embed_known([*labels, *sentences(facts, self._voice)])]
        )
        like_last, like_previous = (vectors @ vectors[row] for row in (0, 1))
        label_likeness = dict(zip(labels, like_last[2:].tolist(), strict=False))
        said = set(fold(last)) - LEXICON.function_words
        far = max(mentioned.values(), default=0) + 8
        ends = [sorted((fact.subject, fact.object), key=lambda entity: mentioned.get(entity, far)) for fact in facts]
        siblings = Counter((anchor, fact.relation) for fact, (anchor, _) in zip(facts, ends, strict=True))
        degrees = Counter(entity for pair in ends for entity in pair)
        rows = []
        for row, (fact, (anchor, other)) in enumerate(zip(facts, ends, strict=True), 2 + len(labels)):
            relation = label_likeness[self._voice.label(fact.relation, fact.subject)]
            own = set(fold(other.name))
            rows.append(
                {
                    "like_last": float(like_last[row]),
                    "like_previous": float(like_previous[row]),
                    "relation_like_last": relation,
                    "relation_margin": relation - max(label_likeness.values()),
                    "shared_words": len(own & said) / max(len(own), 1),
                    "nearness": 0.5 ** (mentioned.get(anchor, far) - 2),
                    "nearest": mentioned.get(anchor) == min(mentioned.values(), default=None),
                    "other_nearness": 0.8 ** (mentioned[other] - 2) if other in mentioned else 0.0,
                    "outgoing": anchor == fact.subject,
                    "siblings": log(siblings[anchor, fact.relation]),
                    "degree": log(degrees[anchor]),
                    "is_value": other.datatype is not None,
                    "other_degree": log(degrees[other]),
                }
            )
        return rows
