"""BERT as an ONNX graph. Shapes: b batch, t pieces, w width.

Inputs: `ids`, `positions` and `segments` [b, t]; `mask` [b, 1, t, t], which is added to the attention scores; and
`added` [b, t, w] or a zero, which is added to the embeddings. Output: the last layer's states [b, t, w].
"""

import numpy as np

from graphturn.core.errors import ModelError
from graphturn.models.graph import Floats, Graph, quantized
from graphturn.models.merged import MergedWeights

_BLOCK, _IN_INT8 = 32, 4


def exact_bert(weights: MergedWeights) -> Graph:
    return _Bert(weights).written()


def int8_bert(weights: MergedWeights) -> Graph:
    return _Int8Bert(weights).written()


class _Bert:
    def __init__(self, weights: MergedWeights) -> None:
        if (weights.config["model_type"], weights.config.get("hidden_act")) != ("bert", "gelu"):
            raise ModelError(f"The base model in {weights.base} is no BERT, which an encoder has to be.")
        self._weights, self._graph, self._epsilon = weights, Graph(), weights.config["layer_norm_eps"]

    def written(self) -> Graph:
        states, mask = self._embeddings(), self._graph.input("mask")
        for number in range(self._weights.config["num_hidden_layers"]):
            states = self._layer(f"encoder.layer.{number}", states, mask)
        self._graph.outputs = [states]
        return self._graph

    def _embeddings(self) -> str:
        graph, total = self._graph, self._graph.input("added")
        for table, ids in (("word", "ids"), ("position", "positions"), ("token_type", "segments")):
            rows = graph.rows(self._weights[f"embeddings.{table}_embeddings.weight"], graph.input(ids, np.int64))
            total = graph.node("Add", total, rows)
        return graph.node(
            "LayerNormalization", total, *self._weights.pair("embeddings.LayerNorm"), epsilon=self._epsilon
        )

    def _layer(self, name: str, states: str, mask: str) -> str:
        graph, config = self._graph, self._weights.config
        matrices, biases = zip(
            *(self._weights.pair(f"{name}.attention.self.{part}") for part in ("query", "key", "value")), strict=True
        )
        product = self._product(states, np.concatenate(matrices).T)
        query, key, value = graph.parts(3, "Split", product, [config["hidden_size"]] * 3, axis=-1)
        heads = config["num_attention_heads"]
        mixed = graph.fused("MultiHeadAttention", query, key, value, np.concatenate(biases), "", mask, num_heads=heads)
        states = self._residual(f"{name}.attention.output", mixed, states)
        matrix, bias = self._weights.pair(f"{name}.intermediate.dense")
        return self._residual(f"{name}.output", graph.fused("BiasGelu", self._product(states, matrix.T), bias), states)

    def _residual(self, name: str, values: str, states: str) -> str:
        (matrix, bias), norm = self._weights.pair(f"{name}.dense"), self._weights.pair(f"{name}.LayerNorm")
        product = self._product(values, matrix.T)
        return self._graph.fused("SkipLayerNormalization", product, states, *norm, bias, epsilon=self._epsilon)

    def _product(self, values: str, matrix: Floats) -> str:
        return self._graph.node("MatMul", values, np.ascontiguousarray(matrix))


class _Int8Bert(_Bert):
    def _product(self, values: str, matrix: Floats) -> str:
        """Weights and values are both scaled block by block.

        A few of BERT's channels are far larger than the rest. With one scale for all of a piece's, the states are 7%
        off; with blocks, under 3%.
        """
        inputs, outputs = matrix.shape
        steps, scales = quantized(matrix.T.reshape(-1, _BLOCK).T)
        unsigned = (steps.T.astype(np.int16) + 128).astype(np.uint8, order="C").reshape(outputs, -1, _BLOCK)
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK}
        return self._graph.fused("MatMulNBits", values, unsigned, scales, accuracy_level=_IN_INT8, **shape)
