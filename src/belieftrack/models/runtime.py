"""Running an exported network."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Array = NDArray[Any]
Graph = Callable[[Mapping[str, Array]], list[Array]]

_ROWS_AT_ONCE = 4096


def open_graph(graph: Path | bytes) -> Graph:
    """Load an ONNX graph as a function from one example's inputs to its outputs.

    Examples are never batched: int8 activations are scaled per tensor, so a batch would make
    one turn's result depend on its neighbours. Parallel work runs examples on several threads.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # it would cache a plan for every length ever seen
    session = onnxruntime.InferenceSession(
        graph,
        options,
        providers=["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # several times slower than its two parts
    )

    names = [each.name for each in session.get_inputs()]
    outputs = [each.name for each in session.get_outputs()]

    def run(inputs: Mapping[str, Array]) -> list[Array]:
        batch = {name: inputs[name][np.newaxis] for name in names}
        return [output[0] for output in session.run(outputs, batch)]

    return run


def quantised_rows(weights: Array) -> tuple[Array, Array]:
    """A table in int8, and the scale of each row."""
    # A multilingual table is hundreds of megabytes, so nothing of its size is made in floats.
    largest = np.maximum(weights.max(axis=1, keepdims=True), -weights.min(axis=1, keepdims=True))
    scales = np.maximum(largest, 1e-8) / np.float32(127)
    table = np.empty(weights.shape, dtype=np.int8)
    for start in range(0, len(table), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        table[rows] = np.rint(weights[rows] / scales[rows])
    return table, scales
