"""Writes an ONNX graph from NumPy weights, so that no model has to be exported by PyTorch."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

if TYPE_CHECKING:
    from onnx import ModelProto

Floats = NDArray[np.float32]

_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators
_COLUMNS_AT_ONCE = 4096


class _Node(NamedTuple):
    operator: str
    inputs: list[str]
    outputs: list[str]
    attributes: dict[str, Any]


class Graph:
    """A value in the graph is known by its name. Any operand that is no string becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[_Node] = []
        self._inputs: dict[str, DTypeLike] = {}
        self._constants: dict[str, NDArray[Any]] = {}
        self.outputs: list[str] = []  # all float32
        self.arrays: dict[str, Floats] = {}  # what its caller needs, and was computed along with it

    def input(self, name: str, kind: DTypeLike = np.float32) -> str:
        self._inputs[name] = kind
        return name

    def node(self, operator: str, *operands: Any, **attributes: Any) -> str:
        return self.parts(1, operator, *operands, **attributes)[0]

    def fused(self, operator: str, *operands: Any, **attributes: Any) -> str:
        """A node with one of ONNX Runtime's own operators."""
        return self.node(operator, *operands, domain=_RUNTIME, **attributes)

    def parts(self, count: int, operator: str, *operands: Any, **attributes: Any) -> Sequence[str]:
        """A node with several outputs."""
        name = f"{operator}{len(self._nodes)}"
        inputs = [self._named(operand, f"{name}:{index}") for index, operand in enumerate(operands)]
        self._nodes.append(_Node(operator, inputs, [f"{name}.{index}" for index in range(count)], attributes))
        return self._nodes[-1].outputs

    def rows(self, table: NDArray[Any], ids: str) -> str:
        """Rows of a large table, which is kept in half precision. Only the rows in use are read from the disk."""
        return self.node("Cast", self.node("Gather", table.astype(np.float16, copy=False), ids), to=1)

    def model(self) -> "ModelProto":
        """The graph gives its constants away, so that they are not held twice."""
        from onnx import helper, numpy_helper

        def described(name: str, kind: DTypeLike) -> Any:
            return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), None)

        graph = helper.make_graph(
            [helper.make_node(node.operator, node.inputs, node.outputs, **node.attributes) for node in self._nodes],
            "graphturn",
            [described(name, kind) for name, kind in self._inputs.items()],
            [described(name, np.float32) for name in self.outputs],
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        helper.set_model_props(model, {name: json.dumps(array.tolist()) for name, array in self.arrays.items()})
        for name in list(self._constants):
            model.graph.initializer.append(numpy_helper.from_array(self._constants.pop(name), name))
        return model

    def _named(self, operand: Any, name: str) -> str:
        if isinstance(operand, str):
            return operand
        self._constants[name] = np.asarray(operand)
        return name


def quantized(matrix: Floats, rescaled: Floats | float = 1.0) -> tuple[NDArray[np.int8], Floats]:
    """An [in, out] matrix in int8, and the scale of each column. `rescaled` multiplies its rows first."""
    rounded, scales = np.empty(matrix.shape, np.int8), np.empty(matrix.shape[1], np.float32)
    for start in range(0, matrix.shape[1], _COLUMNS_AT_ONCE):  # in parts, since a vocabulary's matrix is large
        part = slice(start, start + _COLUMNS_AT_ONCE)
        columns = matrix[:, part] * np.reshape(rescaled, (-1, 1)).astype(np.float32)
        scales[part] = np.maximum(np.abs(columns).max(0), 1e-12) / 127
        rounded[:, part] = np.rint(columns / scales[part])
    return rounded, scales
