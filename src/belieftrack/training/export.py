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
from safetensors.torch import load_file, save_file

from belieftrack.models.folder import ModelFolder, member_file
from belieftrack.models.runtime import Array, quantised_rows

_WEIGHTS_FILE = "weights.safetensors"
_LEAST_PACKED = 2**17  # a matrix of this many weights is stored in 8 bits, a smaller one in 16
_SCALES = "/scales"
_OPSET = 20  # the first with Gelu as one operator
_LEAST_QUANTISED = 64  # smaller layers gain no speed, and their outputs are the logits


def exported_int8(
    network: torch.nn.Module,
    example: Mapping[str, Array],
    axes: Mapping[str, str],
    sizes: Mapping[str, int],
    outputs: Sequence[str],
) -> bytes:
    """Export a network for batches of one example.

    `axes` names each input's axes by one letter, "." for a fixed one. `sizes` gives each letter a
    size to trace with: above 1, or the exporter takes it for a constant.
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
        with TemporaryDirectory() as folder:
            _quantise(program.model_proto, path := Path(folder, "graph.onnx"))
            return path.read_bytes()


def save_weights(network: torch.nn.Module, path: Path, member: int) -> None:
    """Keep a copy in a model folder that training can continue from, which a graph is not."""
    stored: dict[str, torch.Tensor] = {}
    for name, weight in network.state_dict().items():
        if weight.dim() == 2 and weight.numel() >= _LEAST_PACKED:
            table, scales = map(torch.from_numpy, quantised_rows(weight.numpy()))
            stored |= {name: table, name + _SCALES: scales}
        else:
            stored[name] = weight.half().contiguous()
    save_file(stored, path / member_file(_WEIGHTS_FILE, member))


def load_weights(folder: ModelFolder, member: int) -> dict[str, torch.Tensor]:
    """Read what `save_weights` wrote."""
    stored = load_file(folder.file(member_file(_WEIGHTS_FILE, member)))
    names = [name for name in stored if not name.endswith(_SCALES)]
    return {name: stored[name].float() * stored.get(name + _SCALES, 1) for name in names}


def _quantise(model: onnx.ModelProto, path: Path) -> None:
    del model.graph.value_info[:]
    for node in model.graph.node:
        del node.metadata_props[:]  # stack traces, with paths from the training machine
    widths = {weight.name: min(weight.dims, default=0) for weight in model.graph.initializer}
    large = [
        node.name
        for node in model.graph.node
        if node.op_type == "MatMul" and widths.get(node.input[1], 0) >= _LEAST_QUANTISED
    ]
    quantize_dynamic(
        model,
        path,
        op_types_to_quantize=["MatMul"],
        nodes_to_quantize=large,
        per_channel=True,
        reduce_range=True,  # full-range weights overflow on AVX2 processors without VNNI
    )


@contextmanager
def _quiet() -> Iterator[None]:
    """The exporter and the quantiser print advice that is meant for this file, not for users."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)
