"""A BERT-like encoder with its adapter folded in: the one part of a model that depends on the device."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphturn.models.adapter import Adapter
from graphturn.models.graph import Floats
from graphturn.models.pieces import Pieces, padded, read_pieces
from graphturn.models.prepared import TOKENIZER, Blueprint, open_prepared
from graphturn.models.source import ModelSource

Ids = NDArray[np.int64]

_UNSEEN = np.float32(-1e4)


@dataclass(frozen=True)
class Encoder:
    pieces: Pieces
    _run: Callable[[Mapping[str, NDArray[Any]]], Sequence[Floats]]  # takes the inputs that bert.py describes

    def read(self, texts: Sequence[Sequence[int]]) -> list[Floats]:
        """The states [piece, width] of each text, which is read by itself."""
        ids = padded(texts)
        positions = np.broadcast_to(np.arange(ids.shape[1]), ids.shape)
        present = positions < np.array([len(text) for text in texts])[:, None]
        sees = np.repeat(present[:, None], ids.shape[1], axis=1)
        states = self.states(ids, positions, np.zeros_like(ids), sees, np.zeros(1, np.float32))
        return [row[: len(text)] for row, text in zip(states, texts, strict=True)]

    def states(self, ids: Ids, positions: Ids, segments: Ids, sees: NDArray[np.bool_], added: Floats) -> Floats:
        """`sees` is [batch, piece, piece]: whether the row's piece attends to the column's."""
        mask = np.where(sees, np.float32(0), _UNSEEN)[:, None]
        return self._run({"ids": ids, "positions": positions, "segments": segments, "mask": mask, "added": added})[0]


def load_encoder(source: ModelSource, blueprint: Blueprint, adapter: Adapter | None) -> Encoder:
    if source.device == "cpu":
        session, tokenizer = open_prepared(source, blueprint, adapter)
        return Encoder(read_pieces(tokenizer), session)
    from graphturn.models.torch_encoder import TorchEncoder

    weights = blueprint.weights(source, adapter)
    return Encoder(read_pieces(weights.base / TOKENIZER), TorchEncoder(weights, source.device))
