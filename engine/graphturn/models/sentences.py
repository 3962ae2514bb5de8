"""The plain sentence encoder."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphturn.models.files import ENCODER
from graphturn.models.source import ModelSource

# Each call sets the tokenizer's padding, so two at once would disturb each other.
_in_use = threading.Lock()


def _load(source: ModelSource) -> Any:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    return SentenceTransformer(str(source.base(ENCODER)), device=source.device)


def embed(source: ModelSource, texts: Sequence[str]) -> NDArray[np.float32]:
    """Unit vectors, one row a text."""
    encoder = source.shared(_load)
    with _in_use:
        return np.asarray(encoder.encode(list(texts), normalize_embeddings=True, show_progress_bar=False))


def count_tokens(source: ModelSource, texts: Sequence[str]) -> list[int]:
    encoder = source.shared(_load)
    with _in_use:
        return [len(ids) for ids in encoder.tokenizer(list(texts), add_special_tokens=False)["input_ids"]]
