"""GPT-2 with int8 matrices, as an ONNX graph.

Inputs: `ids` [3, new] of words, segments and positions; `mask` [new, capacity + new]; the `wanted` rows; and each
layer's cached `keys` and `values`. Outputs: the wanted rows' log-probabilities, and the new keys and values.
"""

import numpy as np

from graphturn.models.graph import Floats, Graph, quantized
from graphturn.models.merged import MergedWeights
from graphturn.models.prepared import TOKENIZER
from graphturn.query.subgraph import Subgraph
from graphturn.reply.generator.masks import Layout, additive, build_sample
from graphturn.reply.generator.tokens import read_tokens

_SMOOTHING = 0.5  # the share of a channel's range that moves from the activations to the weights
_CALIBRATION = (
    [
        ("The Glass Harbour", "directed_by", "Ines Okafor"),
        ("The Glass Harbour", "release_year", "1987"),
        ("The Glass Harbour", "has_genre", "Drama"),
        ("Northern Lines", "written_by", "Tomas Berg"),
    ],
    ["Do you know any good books?", "I loved The Glass Harbour. Could you recommend something like it?"],
    "Sure! It is a drama from 1987, directed by Ines Okafor. Tomas Berg wrote Northern Lines, have you read that one?",
)


def int8_gpt2(weights: MergedWeights) -> Graph:
    return _Gpt2(weights).written()


class _Gpt2:
    """Writes the graph, and runs one sample through each layer in float32 beside it, to see what sizes occur."""

    def __init__(self, weights: MergedWeights) -> None:
        assert weights.adapter
        self._weights, self._graph, self._heads = weights, Graph(), weights.config["n_head"]
        self._tokens, self._markers = read_tokens(weights.base / TOKENIZER), weights.adapter["markers"]
        facts, history, reply = _CALIBRATION
        layout = Layout(**weights.adapter.settings["layout"])
        self._sample = build_sample(Subgraph.from_triples(facts).facts, self._tokens, layout, history, reply)
        self._new: list[str] = []
        self._sinks: list[Floats] = []

    def written(self) -> Graph:
        graph, last = self._graph, self._weights.config["n_layer"] - 1
        graph.input("mask")
        graph.input("wanted", np.int64)
        name, states = self._embeddings()
        for layer in range(last + 1):
            mixed, sample = self._attention(layer, name, states)
            if layer == last:  # from here on, only the rows that predict a token matter
                name, mixed = (graph.node("Gather", one, "wanted") for one in (name, mixed))
            added, sample = self._linear(mixed, sample, *self._weights.pair(f"h.{layer}.attn.c_proj"))
            name, states = graph.node("Add", name, added), states + sample
            added, sample = self._normed_linear(
                name, states, f"h.{layer}.ln_2", *self._weights.pair(f"h.{layer}.mlp.c_fc")
            )
            added = graph.fused("FastGelu", added)
            added, sample = self._linear(added, _gelu(sample), *self._weights.pair(f"h.{layer}.mlp.c_proj"))
            name, states = graph.node("Add", name, added), states + sample
        table = self._weights["wte.weight"]
        logits, _ = self._normed_linear(name, states, "ln_f", table.T, np.zeros(len(table), np.float32), run=False)
        graph.outputs = [graph.node("LogSoftmax", logits), graph.node("Concat", *self._new, axis=0)]
        graph.arrays["sink"] = np.stack(self._sinks)
        return graph

    def _embeddings(self) -> tuple[str, Floats]:
        graph, words, positions = self._graph, self._weights["wte.weight"], self._weights["wpe.weight"]
        words[self._tokens.markers] = self._markers
        of_words, of_positions = graph.parts(2, "Split", graph.input("ids", np.int64), [2, 1])
        rows = graph.node("Concat", graph.rows(words, of_words), graph.node("Gather", positions, of_positions), axis=0)
        sample = words[self._sample.words] + words[self._sample.segments] + positions[self._sample.positions]
        return graph.node("ReduceSum", rows, [0], keepdims=0), sample

    def _attention(self, layer: int, name: str, states: Floats) -> tuple[str, Floats]:
        """The cache is scored apart from the new tokens, so that it is never copied."""
        graph, node, heads, width = self._graph, self._graph.node, self._heads, states.shape[1] // self._heads
        matrix, bias = self._weights.pair(f"h.{layer}.attn.c_attn")
        scale = np.repeat(np.array([width**-0.5, 1, 1], np.float32), states.shape[1])
        projected, sample = self._normed_linear(name, states, f"h.{layer}.ln_1", matrix * scale, bias * scale)
        old_keys, old_values = graph.input(f"keys{layer}"), graph.input(f"values{layer}")

        by_head = node("Transpose", node("Reshape", projected, [1, -1, 3, heads, width]), perm=[0, 2, 3, 1, 4])
        query, key, value = graph.parts(3, "Split", by_head, [1, 1, 1], axis=1)
        self._new.append(node("Concat", key, value, axis=1))
        own = graph.fused("FusedMatMul", query, key, transB=1)
        scores = node("Add", node("Concat", node("MatMul", query, old_keys), own, axis=-1), "mask")
        sizes = node("Concat", node("Shape", old_keys, start=2), node("Shape", "mask", end=1), axis=0)
        old, new = graph.parts(2, "Split", node("Softmax", scores), sizes, axis=-1)
        mixed = node("Add", node("MatMul", old, old_values), node("MatMul", new, value))
        mixed = node("Reshape", node("Transpose", mixed, perm=[0, 1, 3, 2, 4]), [-1, heads * width])

        queries, keys, values = sample.reshape(-1, 3, heads, width).transpose(1, 2, 0, 3)
        self._sinks.append(np.stack([keys[:, :1], values[:, :1]]))
        raw = queries @ keys.swapaxes(1, 2) + additive(self._sample.sees)
        shares = np.exp(raw - raw.max(-1, keepdims=True))
        return mixed, (shares / shares.sum(-1, keepdims=True) @ values).swapaxes(0, 1).reshape(states.shape)

    def _normed_linear(
        self, name: str, states: Floats, norm: str, matrix: Floats, bias: Floats, *, run: bool = True
    ) -> tuple[str, Floats]:
        """Centring and smoothing fold into the layer norm, so they cost nothing."""
        gain, shift = self._weights.pair(norm)
        epsilon = self._weights.config["layer_norm_epsilon"]
        sample = (states - states.mean(1, keepdims=True)) / np.sqrt(
            states.var(1, keepdims=True) + epsilon
        ) * gain + shift
        middle = sample[1:].mean(0)
        smoothing = _smoothing(sample[1:] - middle, matrix)
        normed = self._graph.node(
            "LayerNormalization", name, gain / smoothing, (shift - middle) / smoothing, epsilon=epsilon
        )
        product = self._product(normed, matrix, smoothing, bias + middle @ matrix)
        return product, sample @ matrix + bias if run else sample

    def _linear(self, name: str, sample: Floats, matrix: Floats, bias: Floats) -> tuple[str, Floats]:
        smoothing = _smoothing(sample[1:], matrix)
        product = self._product(self._graph.node("Mul", name, 1 / smoothing), matrix, smoothing, bias)
        return product, sample @ matrix + bias

    def _product(self, name: str, matrix: Floats, smoothing: Floats, bias: Floats) -> str:
        return self._graph.fused("DynamicQuantizeMatMul", name, *quantized(matrix, smoothing), np.int8(0), bias)


def _smoothing(sample: Floats, matrix: Floats) -> Floats:
    """A few of GPT-2's channels are far larger than the rest, which would then round to nothing."""
    sizes = np.abs(sample).max(0)
    ranges = np.maximum(sizes, np.median(sizes))  # one sample says little about a channel that was quiet in it
    weights = np.maximum(matrix.max(1), -matrix.min(1))
    return np.asarray(ranges**_SMOOTHING / weights ** (1 - _SMOOTHING), np.float32)


def _gelu(values: Floats) -> Floats:
    return np.asarray(0.5 * values * (1 + np.tanh(0.7978845608 * values * (1 + 0.044715 * values * values))))
