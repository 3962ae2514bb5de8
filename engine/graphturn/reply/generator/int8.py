"""The generator on a CPU: GPT-2 with int8 matrices, as an ONNX Runtime graph that is built when it is loaded."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from graphturn.query.subgraph import Subgraph
from graphturn.reply.generator.masks import additive, build_sample
from graphturn.reply.generator.weights import GeneratorWeights

Floats = NDArray[np.float32]

_GROWTH = 32  # tokens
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


@dataclass
class Cache:
    keys: Floats  # [layer, head, head width, capacity]
    values: Floats  # [layer, head, capacity, head width]
    length: int = 0


class Int8Runtime:
    def __init__(self, weights: GeneratorWeights) -> None:
        self._layers, self._heads = weights.config["n_layer"], weights.config["n_head"]
        self._words, self._positions = weights["wte.weight"], weights["wpe.weight"]
        self._words[weights.tokens.markers] = weights.markers
        facts, history, reply = _CALIBRATION
        sample = build_sample(Subgraph.from_triples(facts).facts, weights.tokens, weights.layout, history, reply)
        builder = _Builder(weights, self._embed(np.array(sample[:3])), additive(sample.sees))
        self._session, self._sink = builder.session(), builder.sink

    def _embed(self, ids: NDArray[np.int64]) -> Floats:
        embedded: Floats = self._words[ids[0]] + self._words[ids[1]] + self._positions[ids[2]]
        return embedded

    def new_cache(self) -> Cache:
        shape, width = (self._layers, self._heads), self._words.shape[1] // self._heads
        return Cache(np.zeros((*shape, width, 1), np.float32), np.zeros((*shape, 1, width), np.float32))

    def extend(self, cache: Cache, ids: NDArray[np.int64], sees: NDArray[np.bool_], wanted: Sequence[int]) -> Floats:
        if not cache.length:
            # The first token's states are a hundred times the others', and would set the scale for all. It is always
            # the same token, so its keys and values were computed once, in float32.
            self._store(cache, self._sink)
            ids, sees, wanted = ids[:, 1:], sees[1:], [row - 1 for row in wanted]
        capacity = cache.keys.shape[-1]
        seen = np.zeros((len(sees), capacity + len(sees)), np.bool_)
        seen[:, : cache.length], seen[:, capacity:] = sees[:, : cache.length], sees[:, cache.length :]
        feed = {"states": self._embed(ids), "mask": additive(seen), "wanted": np.array(wanted, np.int64)}
        for layer in range(self._layers):
            feed[f"keys{layer}"], feed[f"values{layer}"] = cache.keys[layer], cache.values[layer]
        chances, new = self._session.run(None, feed)
        self._store(cache, new)
        return np.asarray(chances)

    def _store(self, cache: Cache, new: Floats) -> None:
        """`new` is [layer, key or value, head, token, head width]."""
        start, end = cache.length, cache.length + new.shape[3]
        if end > cache.keys.shape[-1]:
            more = (0, end + _GROWTH - cache.keys.shape[-1])
            cache.keys = np.pad(cache.keys, ((0, 0), (0, 0), (0, 0), more))
            cache.values = np.pad(cache.values, ((0, 0), (0, 0), more, (0, 0)))
        cache.keys[..., start:end], cache.values[:, :, start:end] = new[:, 0].swapaxes(-1, -2), new[:, 1]
        cache.length = end


class _Builder:
    """Writes the graph, and runs one sample through each layer in float32 beside it, to see what sizes occur."""

    def __init__(self, weights: GeneratorWeights, states: Floats, mask: Floats) -> None:
        self._weights, self._mask, self._heads = weights, mask, weights.config["n_head"]
        self._nodes: list[Any] = []
        self._constants: dict[str, NDArray[Any]] = {}
        self._inputs = {"states": TensorProto.FLOAT, "mask": TensorProto.FLOAT, "wanted": TensorProto.INT64}
        self._new: list[str] = []
        self._sinks: list[Floats] = []

        name, last = "states", weights.config["n_layer"] - 1
        for layer in range(last + 1):
            mixed, sample = self._attention(layer, name, states)
            if layer == last:  # from here on, only the rows that predict a token matter
                name, mixed = (self._node("Gather", one, "wanted") for one in (name, mixed))
            added, sample = self._linear(mixed, sample, *self._pair(f"h.{layer}.attn.c_proj"))
            name, states = self._node("Add", name, added), states + sample
            added, sample = self._normed_linear(name, states, f"h.{layer}.ln_2", *self._pair(f"h.{layer}.mlp.c_fc"))
            added = self._node("FastGelu", added, domain="com.microsoft")
            added, sample = self._linear(added, _gelu(sample), *self._pair(f"h.{layer}.mlp.c_proj"))
            name, states = self._node("Add", name, added), states + sample
        table = weights["wte.weight"]
        logits, _ = self._normed_linear(name, states, "ln_f", table.T, np.zeros(len(table), np.float32), run=False)
        self._outputs = [self._node("LogSoftmax", logits), self._node("Concat", *self._new, axis=0)]
        self.sink: Floats = np.stack(self._sinks)

    def _attention(self, layer: int, name: str, states: Floats) -> tuple[str, Floats]:
        """The cache is scored apart from the new tokens, so that it is never copied."""
        node, heads, width = self._node, self._heads, states.shape[1] // self._heads
        matrix, bias = self._pair(f"h.{layer}.attn.c_attn")
        scale = np.repeat(np.array([width**-0.5, 1, 1], np.float32), states.shape[1])
        projected, sample = self._normed_linear(name, states, f"h.{layer}.ln_1", matrix * scale, bias * scale)
        self._inputs |= dict.fromkeys((f"keys{layer}", f"values{layer}"), TensorProto.FLOAT)

        by_head = node("Transpose", node("Reshape", projected, [1, -1, 3, heads, width]), perm=[0, 2, 3, 1, 4])
        query, key, value = self._split(by_head, [1, 1, 1], 1)
        self._new.append(node("Concat", key, value, axis=1))
        own = node("FusedMatMul", query, key, transB=1, domain="com.microsoft")
        scores = node("Add", node("Concat", node("MatMul", query, f"keys{layer}"), own, axis=-1), "mask")
        sizes = node("Concat", node("Shape", f"keys{layer}", start=2), node("Shape", "mask", end=1), axis=0)
        old, new = self._split(node("Softmax", scores), sizes, -1, 2)
        mixed = node("Add", node("MatMul", old, f"values{layer}"), node("MatMul", new, value))
        mixed = node("Reshape", node("Transpose", mixed, perm=[0, 1, 3, 2, 4]), [-1, heads * width])

        queries, keys, values = sample.reshape(-1, 3, heads, width).transpose(1, 2, 0, 3)
        self._sinks.append(np.stack([keys[:, :1], values[:, :1]]))
        raw = queries @ keys.swapaxes(1, 2) + self._mask
        shares = np.exp(raw - raw.max(-1, keepdims=True))
        return mixed, (shares / shares.sum(-1, keepdims=True) @ values).swapaxes(0, 1).reshape(states.shape)

    def _normed_linear(
        self, name: str, states: Floats, norm: str, matrix: Floats, bias: Floats, *, run: bool = True
    ) -> tuple[str, Floats]:
        """Centring and smoothing fold into the layer norm, so they cost nothing."""
        gain, shift = self._pair(norm)
        epsilon = self._weights.config["layer_norm_epsilon"]
        sample = (states - states.mean(1, keepdims=True)) / np.sqrt(
            states.var(1, keepdims=True) + epsilon
        ) * gain + shift
        middle = sample[1:].mean(0)
        smoothing = _smoothing(sample[1:] - middle, matrix)
        normed = self._node("LayerNormalization", name, gain / smoothing, (shift - middle) / smoothing, epsilon=epsilon)
        product = self._product(normed, matrix * smoothing[:, None], bias + middle @ matrix)
        return product, sample @ matrix + bias if run else sample

    def _linear(self, name: str, sample: Floats, matrix: Floats, bias: Floats) -> tuple[str, Floats]:
        smoothing = _smoothing(sample[1:], matrix)
        product = self._product(self._node("Mul", name, 1 / smoothing), matrix * smoothing[:, None], bias)
        return product, sample @ matrix + bias

    def _product(self, name: str, matrix: Floats, bias: Floats) -> str:
        scale = np.maximum(np.maximum(matrix.max(0), -matrix.min(0)), 1e-12) / 127
        matrix /= scale
        rounded, zero = np.ascontiguousarray(np.rint(matrix, out=matrix).astype(np.int8)), np.zeros((), np.int8)
        if _saturates():
            rounded, zero = rounded.view(np.uint8) ^ 128, np.full((), 128, np.uint8)
        return self._node("DynamicQuantizeMatMul", name, rounded, scale, zero, bias, domain="com.microsoft")

    def _pair(self, layer: str) -> tuple[Floats, Floats]:
        return self._weights[f"{layer}.weight"], self._weights[f"{layer}.bias"]

    def _split(self, name: str, sizes: Any, axis: int, count: int = 3) -> list[str]:
        first = self._node("Split", name, sizes, axis=axis)
        self._nodes[-1].output.extend(f"{first}.{part}" for part in range(1, count))
        return list(self._nodes[-1].output)

    def _node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Inputs are names, or constants."""
        output = f"{operator}{len(self._nodes)}"
        names = [one if isinstance(one, str) else f"{output}:{place}" for place, one in enumerate(inputs)]
        self._constants |= {name: np.asarray(one) for name, one in zip(names, inputs, strict=True) if name is not one}
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def session(self) -> Any:
        return _session(self._nodes, self._inputs, dict.fromkeys(self._outputs, TensorProto.FLOAT), self._constants)


def _smoothing(sample: Floats, matrix: Floats) -> Floats:
    """A few of GPT-2's channels are far larger than the rest, which would then round to nothing."""
    sizes = np.abs(sample).max(0)
    ranges = np.maximum(sizes, np.median(sizes))  # one sample says little about a channel that was quiet in it
    weights = np.maximum(matrix.max(1), -matrix.min(1))
    return np.asarray(ranges**_SMOOTHING / weights ** (1 - _SMOOTHING), np.float32)


def _gelu(values: Floats) -> Floats:
    return np.asarray(0.5 * values * (1 + np.tanh(0.7978845608 * values * (1 + 0.044715 * values * values))))


@lru_cache(maxsize=1)
def _saturates() -> bool:
    """Without VNNI, an x86 processor overflows on signed int8 weights, but not on unsigned ones. So one is tried."""
    node = helper.make_node("MatMulInteger", ["left", "right"], ["product"])
    given = {"left": np.full((4, 64), 255, np.uint8), "right": np.full((64, 16), 127, np.int8)}
    kinds = {name: helper.np_dtype_to_tensor_dtype(value.dtype) for name, value in given.items()}
    session = _session([node], kinds, {"product": TensorProto.INT32}, {})
    return bool((session.run(None, given)[0] != 255 * 127 * 64).any())


def _session(
    nodes: list[Any], inputs: dict[str, Any], outputs: dict[str, Any], constants: dict[str, NDArray[Any]]
) -> Any:
    graph = helper.make_graph(
        nodes,
        "generator",
        [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
        [helper.make_tensor_value_info(name, kind, None) for name, kind in outputs.items()],
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = _threads()
    # Idle threads would spin on the cores that the other models need next.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    model = helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _threads() -> int:
    """As PyTorch does, it honours OMP_NUM_THREADS. Beyond eight threads, memory is the limit."""
    given = os.environ.get("OMP_NUM_THREADS", "")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return int(given) if given.isdecimal() else min(cores, 8)
