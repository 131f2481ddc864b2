"""Making parts of an exported graph optional, so that a turn pays only for what it needs."""

from collections.abc import Sequence

import numpy as np
import onnx
from onnx import helper, numpy_helper


def make_optional(graph: onnx.GraphProto, flag: str, outputs: Sequence[str]) -> None:
    """Add a boolean input. Without it these outputs are empty, and their own nodes do not run."""
    needed = {output.name for output in graph.output} - set(outputs)
    kept, optional = [], []
    for node in reversed(graph.node):
        if needed.isdisjoint(node.output):
            optional.append(node)
        else:
            kept.append(node)
            needed.update(_inputs(node))
    # A branch may not reuse the names of the graph around it.
    inner = {name: f"{name}/computed" for name in outputs}
    for node in optional:
        node.input[:], node.output[:] = (
            [inner.get(n, n) for n in s] for s in (node.input, node.output)
        )
    empty = numpy_helper.from_array(np.zeros((1, 0), np.float32))
    skipped = [helper.make_node("Constant", [], [f"{n}/skipped"], value=empty) for n in outputs]
    choice = helper.make_node(
        "If",
        [flag],
        outputs,
        then_branch=_branch(optional[::-1], list(inner.values())),
        else_branch=_branch(skipped, [node.output[0] for node in skipped]),
    )
    del graph.node[:]
    graph.node.extend([*kept[::-1], choice])
    graph.input.append(helper.make_tensor_value_info(flag, onnx.TensorProto.BOOL, [1]))
    for output in graph.output:
        if output.name in outputs:
            output.type.tensor_type.ClearField("shape")


def _inputs(node: onnx.NodeProto) -> list[str]:
    nested = (each for attribute in node.attribute for each in attribute.g.node)
    return [*node.input, *(name for each in nested for name in _inputs(each))]


def _branch(nodes: Sequence[onnx.NodeProto], outputs: Sequence[str]) -> onnx.GraphProto:
    results = [helper.make_tensor_value_info(n, onnx.TensorProto.FLOAT, None) for n in outputs]
    return helper.make_graph(nodes, outputs[0], [], results)
