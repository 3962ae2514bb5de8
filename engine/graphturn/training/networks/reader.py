"""The reader's network, as `models/reader.py` describes it. Shapes: b batch, n nodes, t steps, r relations."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from graphturn.models.reader import HEADS
from graphturn.understand.reader.features import PAIRS, TRAITS
from graphturn.understand.reader.grammar import KEYWORDS, TERMINALS
from graphturn.understand.reader.symbols import MOST_STEPS, POSITIONS

_WIDTH, _INNER, _ENCODED = 192, 512, 384
_RELATIONS = PAIRS + 2
_DROPPED = 0.1


class Batch(NamedTuple):
    vectors: Tensor
    owners: Tensor
    symbols: Tensor
    positions: Tensor
    traits: Tensor
    pairs: Tensor
    is_word: Tensor
    is_node: Tensor
    last: Tensor  # [b, t]
    pointed: Tensor
    allowed: Tensor  # [b, t, terminal]


def _normed(values: Tensor) -> Tensor:
    return values * torch.rsqrt(values.square().mean(-1, keepdim=True) + 1e-5)


def _by_head(values: Tensor) -> Tensor:
    return torch.unflatten(values, -1, (HEADS, -1)).transpose(1, 2)


class _Layer(nn.Module):
    def __init__(self, mixed: int) -> None:
        super().__init__()
        self.parts, self.mixed = nn.Linear(_WIDTH, 3 * _WIDTH), nn.Linear(mixed, _WIDTH)
        self.up, self.down = nn.Linear(_WIDTH, _INNER), nn.Linear(_INNER, _WIDTH)

    def dropped(self, values: Tensor) -> Tensor:
        """One mask for all of an example's nodes, since drawing one for each takes a fifth of the time."""
        return values * functional.dropout(torch.ones_like(values[:, :1]), _DROPPED, self.training)

    def fed(self, states: Tensor) -> Tensor:
        return states + self.dropped(self.down(self.up(_normed(states)).relu_()))


class _Encoding(_Layer):
    def __init__(self) -> None:
        super().__init__(_WIDTH + HEADS * _RELATIONS)

    def forward(self, states: Tensor, pairs: Tensor, bias: Tensor) -> Tensor:
        query, keys, values = map(_by_head, self.parts(_normed(states)).chunk(3, -1))
        weights = ((query * query.shape[-1] ** -0.5) @ keys.mT + bias).softmax(-1)
        mixed = [(weights @ values).transpose(1, 2).flatten(2), (weights.transpose(1, 2) @ pairs).flatten(2)]
        return self.fed(states + self.dropped(self.mixed(torch.cat(mixed, -1))))


class _Decoding(_Layer):
    def __init__(self) -> None:
        super().__init__(_WIDTH)
        self.query, self.memory, self.read = (nn.Linear(_WIDTH, count * _WIDTH) for count in (1, 2, 1))

    def forward(self, states: Tensor, nodes: Tensor, is_node: Tensor) -> Tensor:
        attend = functional.scaled_dot_product_attention
        query, keys, values = map(_by_head, self.parts(_normed(states)).chunk(3, -1))
        states = states + self.dropped(
            self.mixed(attend(query, keys, values, is_causal=True).transpose(1, 2).flatten(2))
        )
        keys, values = map(_by_head, self.memory(nodes).chunk(2, -1))
        read = attend(_by_head(self.query(_normed(states))), keys, values, is_node[:, None, None])
        return self.fed(states + self.dropped(self.read(read.transpose(1, 2).flatten(2))))


class ReaderModel(nn.Module):
    def __init__(self, symbols: int, encoder_layers: int = 4, decoder_layers: int = 2) -> None:
        super().__init__()
        self.names, self.owners = nn.Linear(_ENCODED, _WIDTH), nn.Linear(_ENCODED, _WIDTH)
        self.symbols, self.positions = nn.Embedding(symbols, _WIDTH), nn.Embedding(POSITIONS, _WIDTH)
        self.keywords, self.steps = nn.Embedding(len(KEYWORDS), _WIDTH), nn.Embedding(MOST_STEPS, _WIDTH)
        self.traits, self.biases = nn.Linear(TRAITS + _RELATIONS, _WIDTH), nn.Linear(_RELATIONS, encoder_layers * HEADS)
        self.encoder = nn.ModuleList(_Encoding() for _ in range(encoder_layers))
        self.decoder = nn.ModuleList(_Decoding() for _ in range(decoder_layers))
        self.pointed, self.keys, self.pointer = (nn.Linear(_WIDTH, _WIDTH) for _ in range(3))
        self.allowed, self.follows = nn.Linear(len(TERMINALS), _WIDTH), nn.Linear(_WIDTH, _RELATIONS)
        self.written, self.unknown = nn.Linear(_WIDTH, len(KEYWORDS)), nn.Linear(_WIDTH, 1)
        for table, size in ((self.symbols, 0.3), (self.positions, 0.1), (self.keywords, 0.6), (self.steps, 0.2)):
            nn.init.normal_(table.weight, std=size)
        nn.init.normal_(self.traits.weight, std=0.25)
        nn.init.normal_(self.biases.weight, std=0.4)  # so that heads look along different relations from the start

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The logits of each step [b, t, keywords and nodes], and those that each word is unknown [b, n]."""
        nodes, pairs = self._encoded(batch)
        rows, count = torch.arange(len(nodes))[:, None], len(KEYWORDS)
        pointed = self.pointed(nodes[rows, (batch.last - count).clamp(min=0)])
        states = torch.where((batch.last < count)[..., None], self.keywords(batch.last.clamp(max=count - 1)), pointed)
        states = states + self.allowed(batch.allowed) + self.steps.weight[: states.shape[1]]
        for layer in self.decoder:
            states = layer(states, nodes, batch.is_node)
        states = _normed(states)
        pointing = self.pointer(states) @ self.keys(nodes).mT * _WIDTH**-0.5
        pointing = pointing + (pairs[rows, batch.pointed] @ self.follows(states)[..., None])[..., 0]
        return torch.cat([self.written(states), pointing], -1), self.unknown(nodes)[..., 0]

    def _encoded(self, batch: Batch) -> tuple[Tensor, Tensor]:
        is_word = batch.is_word
        nearness = batch.vectors @ batch.vectors.mT * (is_word[:, :, None] != is_word[:, None])
        best = nearness.amax(-1, keepdim=True)
        pairs = torch.cat(
            [batch.pairs, torch.stack([2 * nearness, (12 * (nearness - best)).exp() * (nearness != 0)], -1)], -1
        )

        def blanked(vectors: Tensor, share: float) -> Tensor:
            """So that it leans on how words and names are related, which holds on any graph."""
            return vectors * (16 * (torch.rand_like(vectors[..., :1]) > share * self.training))

        states = self.names(blanked(batch.vectors, 0.08)) + self.owners(blanked(batch.owners, 0.3))
        states = states + self.symbols(batch.symbols) + self.positions(batch.positions)
        states = states + self.traits(torch.cat([batch.traits, pairs.amax(2)], -1))
        padding = torch.where(batch.is_node, 0, -1e4)[:, None, None]
        for layer, weight, offset in zip(
            self.encoder, self.biases.weight.split(HEADS), self.biases.bias.split(HEADS), strict=True
        ):
            bias = functional.linear(pairs, 3 * weight, 3 * offset).permute(0, 3, 1, 2)
            states = layer(states, pairs, bias + padding)
        return _normed(states), pairs
