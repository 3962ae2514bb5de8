"""Chooses among replies by the verbalized subgraph and the history."""

from collections.abc import Sequence
from math import tanh
from typing import Protocol

from graphturn.models.ranker import Choice, load_ranker
from graphturn.models.source import ModelSource


class Ranker(Protocol):
    def rank(self, replies: Sequence[str], facts: Sequence[str], history: Sequence[str]) -> list[float]:
        """A score from 0 to 1 for each reply. `facts` are sentences, most relevant first; `history` is oldest first."""


class CrossEncoderRanker:
    def __init__(self, models: ModelSource) -> None:
        self._models = models

    def rank(self, replies: Sequence[str], facts: Sequence[str], history: Sequence[str]) -> list[float]:
        logits = self._models.shared(load_ranker).score(Choice(facts, history, replies))
        return [(1 + tanh(logit / 2)) / 2 for logit in logits]
