"""Precision, recall and F1, with a bootstrap interval."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np


@dataclass
class Counts:
    right: int = 0
    predicted: int = 0
    wanted: int = 0

    def add(self, predicted: Collection[str], wanted: Collection[str]) -> None:
        self.right += len(set(predicted) & set(wanted))
        self.predicted += len(set(predicted))
        self.wanted += len(set(wanted))


@dataclass(frozen=True)
class F1:
    precision: float
    recall: float
    f1: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.precision:.2f} | {self.recall:.2f} | {self.f1:.3f} ({self.low:.2f}-{self.high:.2f})"


def f1(by_dialogue: Sequence[Counts]) -> F1:
    """The 95% interval comes from 2,000 resamplings of whole dialogues."""
    counts = np.array([(one.right, one.predicted, one.wanted) for one in by_dialogue])
    resampled = counts[np.random.default_rng(0).integers(len(counts), size=(2000, len(counts)))].sum(1)
    low, high = np.quantile(2 * resampled[:, 0] / np.maximum(resampled[:, 1] + resampled[:, 2], 1), [0.025, 0.975])
    right, predicted, wanted = counts.sum(0).tolist()
    return F1(
        right / max(predicted, 1),
        right / max(wanted, 1),
        2 * right / max(predicted + wanted, 1),
        float(low),
        float(high),
    )
