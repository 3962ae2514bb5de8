"""The small model that turns features into a probability: logistic regression, or an MLP."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

from graphturn.models.source import ModelSource

Features = dict[str, float]
Array = NDArray[np.float64]


class Scorer(Protocol):
    def probabilities(self, rows: Sequence[Features]) -> list[float]:
        """Takes the candidates of one mention."""


def as_matrix(rows: Sequence[Features], features: Sequence[str]) -> Array:
    return np.array([[row.get(name, 0.0) for name in features] for row in rows], np.float64).reshape(-1, len(features))


@dataclass(frozen=True)
class Classifier:
    features: Sequence[str]
    layers: Sequence[tuple[Array, Array]]  # weights and biases; the first takes the features unscaled

    def probabilities(self, rows: Sequence[Features]) -> list[float]:
        values = as_matrix(rows, self.features)
        for place, (weights, biases) in enumerate(self.layers):
            values = (np.maximum(values, 0) if place else values) @ weights + biases
        probabilities: list[float] = (1 / (1 + np.exp(-values[:, 0].clip(-30, 30)))).tolist()
        return probabilities

    def save(self, path: Path) -> None:
        arrays = {
            f"{place}.{part}": np.ascontiguousarray(layer[part])
            for place, layer in enumerate(self.layers)
            for part in (0, 1)
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        save_file(arrays, path, metadata={"features": json.dumps(list(self.features))})

    @classmethod
    def load(cls, path: Path) -> Self:
        with safe_open(path, "numpy") as file:
            layers = [
                (file.get_tensor(f"{place}.0"), file.get_tensor(f"{place}.1")) for place in range(len(file.keys()) // 2)
            ]
            return cls(json.loads(file.metadata()["features"]), layers)


def load_classifier(source: ModelSource) -> Classifier:
    return Classifier.load(source.weights("linker"))
