"""The plain sentence encoder: the mean of a text's states."""

from collections.abc import Sequence

import numpy as np

from graphturn.models.bert import exact_bert
from graphturn.models.encoder import Encoder, load_encoder
from graphturn.models.files import ENCODER
from graphturn.models.graph import Floats
from graphturn.models.layers import unit
from graphturn.models.prepared import Blueprint
from graphturn.models.source import ModelSource

SENTENCES = Blueprint("sentences", exact_bert, base=ENCODER)

_MOST_PIECES = 254  # as its makers cut a text
_TEXTS_AT_ONCE = 16


def load_sentence_encoder(source: ModelSource) -> Encoder:
    return load_encoder(source, SENTENCES, None)


def embed(source: ModelSource, texts: Sequence[str]) -> Floats:
    """Unit vectors, one row a text."""
    encoder = source.shared(load_sentence_encoder)
    pieces = encoder.pieces
    ids = [[pieces.start, *pieces.of_text(text)[:_MOST_PIECES], pieces.end] for text in texts]
    order = sorted(range(len(ids)), key=lambda index: len(ids[index]))  # so that little is padding
    means: dict[int, Floats] = {}
    for start in range(0, len(order), _TEXTS_AT_ONCE):
        batch = order[start : start + _TEXTS_AT_ONCE]
        means.update(zip(batch, (row.mean(0) for row in encoder.read([ids[index] for index in batch])), strict=True))
    return unit(np.array([means[index] for index in range(len(ids))], np.float32))


def count_tokens(source: ModelSource, texts: Sequence[str]) -> list[int]:
    pieces = source.shared(load_sentence_encoder).pieces
    return [len(pieces.of_text(text)) for text in texts]
