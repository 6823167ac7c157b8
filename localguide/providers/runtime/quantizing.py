"""Rewriting a float ONNX graph so that its large matrices are stored and multiplied as bytes.

ONNX Runtime's own dynamic quantisation gives a whole text one scale, so a few huge activations drown the
rest. Here each token has its own scale, and a rotation first spreads the huge values over their neighbours.
That needs no calibration data, so it suits any model.
"""

from functools import reduce

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

_BLOCK = 32
# Hadamard's matrix is its own inverse, so rotating both sides leaves their product as it was.
_ROTATION = reduce(np.kron, [np.array([[1, 1], [1, -1]], np.float32)] * 5) / np.float32(_BLOCK**0.5)
# Larger weights overflow the 16-bit sums of x86 processors that lack VNNI.
_LARGEST_WEIGHT = 64
_LARGEST_BYTE = 127
_SMALLEST_MATRIX = 2**14
_SMALLEST_TABLE = 2**20
_TINY = 1e-12


def quantize(model: onnx.ModelProto) -> None:
    """Quantises the model's large matrices in place. It must be of opset 13 to 17."""
    _Rewrite(model.graph).apply()
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))


class _Rewrite:
    def __init__(self, graph: onnx.GraphProto) -> None:
        self._graph = graph
        self._floats = {
            tensor.name: tensor
            for tensor in graph.initializer
            if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) == 2
        }
        self._nodes: list[onnx.NodeProto] = []
        self._constants: dict[str, onnx.TensorProto] = {}
        self._activations: dict[str, tuple[str, str]] = {}

    def apply(self) -> None:
        for node in self._graph.node:
            if node.op_type == "MatMul" and self._is_large(node.input[1], _SMALLEST_MATRIX, _BLOCK):
                self._multiply(node.input[0], node.input[1], node.output[0])
            elif self._is_lookup(node):
                self._look_up(node.input[0], node.input[1], node.output[0])
            else:
                self._nodes.append(node)
        used = {name for node in self._nodes for name in node.input}
        kept = [tensor for tensor in self._graph.initializer if tensor.name in used]
        del self._graph.node[:], self._graph.initializer[:]
        self._graph.node.extend(self._nodes)
        self._graph.initializer.extend([*kept, *self._constants.values()])

    def _is_large(self, name: str, least: int, row_multiple: int = 1) -> bool:
        rows, columns = self._floats[name].dims if name in self._floats else (0, 0)
        return rows * columns >= least and rows % row_multiple == 0

    def _is_lookup(self, node: onnx.NodeProto) -> bool:
        by_row = all(attribute.i == 0 for attribute in node.attribute)
        return node.op_type == "Gather" and by_row and self._is_large(node.input[0], _SMALLEST_TABLE)

    def _multiply(self, tokens: str, matrix: str, product: str) -> None:
        weights = numpy_helper.to_array(self._floats[matrix])
        rotated = (_ROTATION @ weights.reshape(-1, _BLOCK, weights.shape[1])).reshape(weights.shape)
        stored, scales = _as_bytes(rotated, 0, _LARGEST_WEIGHT)
        # Queries, keys and values share their input.
        if tokens not in self._activations:
            self._activations[tokens] = self._quantize_tokens(tokens)
        quantized, sizes = self._activations[tokens]
        inputs = [
            quantized,
            self._constant(f"{matrix}.bytes", stored),
            self._constant("step", np.array(1 / _LARGEST_BYTE, np.float32)),
            self._constant(f"{matrix}.scales", scales.ravel()),
            self._constant("zero", np.array(128, np.uint8)),
        ]
        unit = self._add("MatMulIntegerToFloat", inputs, domain="com.microsoft")
        self._nodes.append(helper.make_node("Mul", [unit, sizes], [product]))

    def _quantize_tokens(self, tokens: str) -> tuple[str, str]:
        """Returns the rotated tokens as bytes, and each token's largest value."""
        blocks = self._add("Reshape", [tokens, self._constant("blocks", np.array([-1, _BLOCK], np.int64))])
        blocks = self._add("MatMul", [blocks, self._constant("rotation", _ROTATION)])
        rotated = self._add("Reshape", [blocks, self._add("Shape", [tokens])])
        sizes = self._add("ReduceMax", [self._add("Abs", [rotated])], axes=[-1])
        sizes = self._add("Add", [sizes, self._constant("tiny", np.array(_TINY, np.float32))])
        unit = self._add("Mul", [rotated, self._add("Reciprocal", [sizes])])
        return self._add("QuantizeLinear", [unit, "int8/step", "int8/zero"]), sizes

    def _look_up(self, table: str, rows: str, vectors: str) -> None:
        stored, scales = _as_bytes(numpy_helper.to_array(self._floats[table]), 1, _LARGEST_BYTE)
        found = self._add("Gather", [self._constant(f"{table}.rows", stored), rows])
        sizes = self._add("Gather", [self._constant(f"{table}.row_scales", scales), rows])
        widened = self._add("Cast", [found], to=onnx.TensorProto.FLOAT)
        self._nodes.append(helper.make_node("Mul", [widened, sizes], [vectors]))

    def _add(self, operator: str, inputs: list[str], domain: str = "", **attributes: int | list[int]) -> str:
        output = f"int8/{len(self._nodes)}"
        self._nodes.append(
            helper.make_node(operator, inputs, [output], None, None, domain, None, **attributes)
        )
        return output

    def _constant(self, label: str, value: NDArray[np.generic]) -> str:
        name = f"int8/{label}"
        self._constants[name] = numpy_helper.from_array(value, name)
        return name


def _as_bytes(
    values: NDArray[np.float32], axis: int, largest: int
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = (np.abs(values).max(axis, keepdims=True) + np.float32(_TINY)) / np.float32(largest)
    return np.rint(values / scales).astype(np.int8), scales
