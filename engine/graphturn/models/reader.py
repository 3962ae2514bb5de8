"""The reader's network in NumPy, over a frozen encoder. `training/networks/reader.py` is the same in PyTorch.

Its nodes attend to each other with a bias for how each two are related. A decoder writes keywords and points at nodes.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphturn.models.adapter import Adapter
from graphturn.models.bert import int8_bert
from graphturn.models.encoder import Encoder, load_encoder
from graphturn.models.files import ENCODER
from graphturn.models.graph import Floats
from graphturn.models.layers import Linear, unit
from graphturn.models.prepared import Blueprint
from graphturn.models.source import ModelSource

WORDS = Blueprint("words", int8_bert, base=ENCODER)
HEADS = 6

Ints = NDArray[np.int64]

_TEXTS_AT_ONCE, _MOST_PIECES = 32, 32


def load_word_encoder(source: ModelSource) -> Encoder:
    return load_encoder(source, WORDS, None)


def word_vectors(source: ModelSource, texts: Sequence[Sequence[str]]) -> list[Floats]:
    """For each text, a unit vector for each of its words."""
    encoder = source.shared(load_word_encoder)
    pieces = [[encoder.pieces.of_word(word) for word in words] for words in texts]
    states = _states(encoder, [[piece for own in words for piece in own] for words in pieces])
    starts = (np.cumsum([1, *map(len, words)])[:-1] for words in pieces)
    return [unit(np.add.reduceat(own[:-1], places)) for own, places in zip(states, starts, strict=True)]


def name_vectors(source: ModelSource, names: Sequence[str]) -> Floats:
    encoder = source.shared(load_word_encoder)
    states = _states(encoder, [encoder.pieces.of_text(name)[:_MOST_PIECES] for name in names])
    return unit(np.array([own[1:-1].sum(0) for own in states], np.float32))  # zeros for an empty one


def _states(encoder: Encoder, texts: Sequence[list[int]]) -> list[Floats]:
    order, states = sorted(range(len(texts)), key=lambda index: len(texts[index])), dict[int, Floats]()
    for start in range(0, len(order), _TEXTS_AT_ONCE):
        batch = order[start : start + _TEXTS_AT_ONCE]
        ids = [[encoder.pieces.start, *texts[index], encoder.pieces.end] for index in batch]
        states.update(zip(batch, encoder.read(ids), strict=True))
    return [states[index] for index in range(len(texts))]


class Given(NamedTuple):
    """One row a node."""

    vectors: Floats  # of a word, or of an item's name
    owners: Floats
    symbols: Ints  # a common word or a keyword; 0 for any other
    positions: Ints
    traits: Floats
    pairs: Floats  # [node, node, relation]
    words: int


class Encoded(NamedTuple):
    states: Floats
    pairs: Floats
    unknown: Floats  # for each word, the logit that the graph cannot honour it
    keys: Floats  # for pointing
    memories: list[tuple[Floats, Floats]]  # keys and values, for each layer of the decoder


Past = list[tuple[Floats, Floats]]  # of each layer: keys and values [hypothesis, head, step, width]


def _normed(values: Floats) -> Floats:
    return np.asarray(values / np.sqrt((values * values).mean(-1, keepdims=True) + np.float32(1e-5)))


def _by_head(values: Floats) -> Floats:
    return values.reshape(*values.shape[:-1], HEADS, -1).swapaxes(-2, -3)


def _weights(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def _attended(query: Floats, keys: Floats, values: Floats) -> Floats:
    mixed = _weights(query @ keys.swapaxes(-1, -2) * np.float32(query.shape[-1] ** -0.5)) @ values
    return mixed.swapaxes(-2, -3).reshape(*mixed.shape[:-3], mixed.shape[-2], -1)


class ReaderNetwork:
    def __init__(self, adapter: Adapter) -> None:
        self.settings = adapter.settings
        linear = (name.removesuffix(".bias") for name in adapter.names if name.endswith(".bias"))
        self._linear = {name: Linear(adapter, name) for name in linear}
        self._tables = {name: adapter[f"{name}.weight"] for name in ("symbols", "positions", "keywords", "steps")}

    def encode(self, given: Given) -> Encoded:
        linear, count = self._linear, len(given.vectors)
        nearness = given.vectors @ given.vectors.T
        is_word = np.arange(count) < given.words
        nearness *= is_word[:, None] != is_word
        best = nearness.max(1, keepdims=True)
        pairs = np.dstack([given.pairs, 2 * nearness, np.exp(12 * (nearness - best)) * (nearness != 0)]).astype(
            np.float32
        )
        states = linear["names"](given.vectors * 16) + linear["owners"](given.owners * 16)
        states += self._tables["symbols"][given.symbols] + self._tables["positions"][given.positions]
        states += linear["traits"](np.hstack([given.traits, pairs.max(1)]))
        biases = 3 * linear["biases"](pairs.reshape(count * count, -1)).T.reshape(-1, HEADS, count, count)
        for number, bias in enumerate(biases):
            query, keys, values = map(_by_head, np.split(linear[f"encoder.{number}.parts"](_normed(states)), 3, -1))
            weights = _weights(query @ keys.swapaxes(1, 2) * np.float32(query.shape[-1] ** -0.5) + bias)
            mixed = [(weights @ values).swapaxes(0, 1), weights.swapaxes(0, 1) @ pairs]
            states = states + linear[f"encoder.{number}.mixed"](np.hstack([one.reshape(count, -1) for one in mixed]))
            states = states + self._feed(f"encoder.{number}", states)
        states = _normed(states)
        layers = range(self.settings["decoder_layers"])
        memories = [np.split(linear[f"decoder.{number}.memory"](states), 2, -1) for number in layers]
        unknown = linear["unknown"](states[: given.words])[:, 0]
        return Encoded(
            states, pairs, unknown, linear["keys"](states), [(_by_head(k), _by_head(v)) for k, v in memories]
        )

    def step(self, encoded: Encoded, last: Ints, pointed: Ints, allowed: Floats, past: Past) -> tuple[Floats, Past]:
        """Logits [hypothesis, keywords and nodes]. `last` is each one's last choice, and `pointed` its last node."""
        linear, keywords, position = self._linear, self._tables["keywords"], past[0][0].shape[2] if past else 0
        nodes = linear["pointed"](encoded.states[np.maximum(last - len(keywords), 0)])
        states = np.where((last < len(keywords))[:, None], keywords[np.minimum(last, len(keywords) - 1)], nodes)
        states = states + linear["allowed"](allowed) + self._tables["steps"][position]
        now = []
        for number, memory in enumerate(encoded.memories):
            name = f"decoder.{number}"
            query, *own = map(_by_head, np.split(linear[f"{name}.parts"](_normed(states))[:, None], 3, -1))
            keys, values = (np.concatenate(pair, 2) for pair in zip(past[number], own, strict=True)) if past else own
            now.append((keys, values))
            states = states + linear[f"{name}.mixed"](_attended(query, keys, values)[:, 0])
            states = states + linear[f"{name}.read"](
                _attended(_by_head(linear[f"{name}.query"](_normed(states))), *memory)
            )
            states = states + self._feed(name, states)
        states = _normed(states)
        pointing = linear["pointer"](states) @ encoded.keys.T * np.float32(states.shape[-1] ** -0.5)
        pointing += (encoded.pairs[pointed] @ linear["follows"](states)[:, :, None])[:, :, 0]
        return np.hstack([linear["written"](states), pointing]), now

    def _feed(self, name: str, states: Floats) -> Floats:
        return self._linear[f"{name}.down"](np.maximum(self._linear[f"{name}.up"](_normed(states)), 0))


def load_reader(source: ModelSource) -> ReaderNetwork:
    return ReaderNetwork(Adapter(source.weights("reader")))
