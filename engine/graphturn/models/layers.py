"""What the small heads on top of an encoder are made of. They run in NumPy, wherever the encoder runs."""

import numpy as np

from graphturn.models.adapter import Adapter
from graphturn.models.graph import Floats

# Abramowitz and Stegun, 7.1.26: the error function to within 1.5e-7, highest power first.
_ERF = (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592, 0.0)


class Linear:
    def __init__(self, adapter: Adapter, name: str) -> None:
        self._matrix, self._bias = np.ascontiguousarray(adapter[f"{name}.weight"].T), adapter[f"{name}.bias"]

    def __call__(self, values: Floats) -> Floats:
        return values @ self._matrix + self._bias


def gelu(values: Floats) -> Floats:
    size = np.abs(values)
    tail = np.polyval(_ERF, 1 / (1 + 0.3275911 * size / 2**0.5)) * np.exp(-size * size / 2)
    return np.asarray(np.maximum(values, 0) - size * tail / 2, np.float32)


def log_softmax(logits: Floats, axis: int = -1) -> Floats:
    shifted = logits - logits.max(axis, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis, keepdims=True)))


def softmax(logits: Floats, axis: int = -1) -> Floats:
    return np.exp(log_softmax(logits, axis))


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.sqrt((vectors * vectors).sum(-1, keepdims=True)), 1e-12))
