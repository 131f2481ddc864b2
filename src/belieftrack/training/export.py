"""From a PyTorch network to the files of a model folder."""

import logging
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from safetensors.torch import load_file, save_file

from belieftrack.models.folder import ModelFolder, member_file
from belieftrack.models.runtime import Array

_WEIGHTS_FILE = "weights.safetensors"
_OPSET = 20  # the first with Gelu as one operator
_LEAST_QUANTISED = 64  # smaller layers gain no speed, and their outputs are the logits


def export_int8(
    network: torch.nn.Module,
    example: Mapping[str, Array],
    axes: Mapping[str, str],
    sizes: Mapping[str, int],
    outputs: Sequence[str],
    path: Path,
) -> None:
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
        _quantise(program.model_proto, path)


def save_weights(network: torch.nn.Module, path: Path, member: int) -> None:
    """Keep a copy in a model folder that training can continue from, which int8 is not."""
    halved = {name: weight.half().contiguous() for name, weight in network.state_dict().items()}
    save_file(halved, path / member_file(_WEIGHTS_FILE, member))


def load_weights(folder: ModelFolder, member: int) -> dict[str, torch.Tensor]:
    """Read what `save_weights` wrote."""
    halved = load_file(folder.file(member_file(_WEIGHTS_FILE, member)))
    return {name: weight.float() for name, weight in halved.items()}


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
