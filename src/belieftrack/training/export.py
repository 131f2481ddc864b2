"""From a PyTorch network to the files of a model folder."""

import logging
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxscript.optimizer import fold_constants, remove_unused_nodes
from safetensors.torch import load_file, save

from belieftrack.models.runtime import Array, quantised_rows
from belieftrack.training.branches import make_optional

WEIGHTS_FILE = "weights.safetensors"

_LEAST_PACKED = 2**17  # a matrix of this many weights is stored in 8 bits, a smaller one in 16
_SCALES = "/scales"
_MOST_FOLDED = 2**18  # numbers in a constant
_OPSET = 20  # the first with Gelu as one operator
_LEAST_QUANTISED = 64  # smaller layers gain no speed, and their outputs are the logits


def exported_int8(
    network: torch.nn.Module,
    example: Mapping[str, Array],
    axes: Mapping[str, str],
    sizes: Mapping[str, int],
    outputs: Sequence[str],
    optional: Mapping[str, Sequence[str]] | None = None,
) -> bytes:
    """Export a network for batches of one example.

    `axes` names each input's axes by one letter, "." for a fixed one. `sizes` gives each letter a
    size to trace with: above 1, or the exporter takes it for a constant. `optional` has, by
    the name of a new boolean input, outputs that are computed only when it is true.
    """
    inputs, shapes = {}, {}
    for name, array in example.items():
        shape = [sizes.get(axis, size) for axis, size in zip(axes[name], array.shape, strict=True)]
        inputs[name] = torch.ones(1, *shape, dtype=torch.from_numpy(array).dtype)
        shapes[name] = {i: axis for i, axis in enumerate(axes[name], start=1) if axis in sizes}
    with _quiet():
        program = torch.onnx.export(
            network.eval(),
            kwargs=inputs,
            dynamic_shapes=shapes,
            output_names=list(outputs),
            opset_version=_OPSET,
            verbose=False,
        )
        assert program is not None
        # An LSTM's weights are reordered by nodes, which must be run now if it is to be quantised.
        fold_constants(program.model, input_size_limit=_MOST_FOLDED, output_size_limit=_MOST_FOLDED)
        remove_unused_nodes(program.model)
        model = _quantised(program.model_proto)
    for flag, names in (optional or {}).items():
        make_optional(model.graph, flag, names)
    return bytes(model.SerializeToString())


def save_weights(network: torch.nn.Module, file: Path) -> None:
    """Keep a copy in a model folder that training can continue from, which a graph is not."""
    stored: dict[str, torch.Tensor] = {}
    for name, weight in network.state_dict().items():
        if weight.dim() == 2 and weight.numel() >= _LEAST_PACKED:
            table, scales = map(torch.from_numpy, quantised_rows(weight.numpy()))
            stored |= {name: table, name + _SCALES: scales}
        else:
            stored[name] = weight.half().contiguous()
    file.write_bytes(save(stored))


def load_weights(file: Path) -> dict[str, torch.Tensor]:
    """Read what `save_weights` wrote."""
    stored = load_file(file)
    names = [name for name in stored if not name.endswith(_SCALES)]
    return {name: stored[name].float() * stored.get(name + _SCALES, 1) for name in names}


def _quantised(model: onnx.ModelProto) -> onnx.ModelProto:
    del model.graph.value_info[:]
    for node in model.graph.node:
        del node.metadata_props[:]  # stack traces, with paths from the training machine
    widths = {weight.name: min(weight.dims, default=0) for weight in model.graph.initializer}
    large = [
        node.name
        for node in model.graph.node
        if node.op_type == "LSTM"
        or (node.op_type == "MatMul" and widths.get(node.input[1], 0) >= _LEAST_QUANTISED)
    ]
    with TemporaryDirectory() as folder:
        quantize_dynamic(
            model,
            path := Path(folder, "graph.onnx"),
            op_types_to_quantize=["MatMul", "LSTM"],
            nodes_to_quantize=large,
            per_channel=True,
            reduce_range=True,  # full-range weights overflow on AVX2 processors without VNNI
        )
        return onnx.load(path)


@contextmanager
def _quiet() -> Iterator[None]:
    """The exporter and the quantiser print advice that is meant for this file, not for users."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)
