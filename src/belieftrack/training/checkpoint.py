"""A training run's progress on disk, so that an interrupted run goes on where it stopped."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from belieftrack.errors import ModelError
from belieftrack.training.optimiser import Optimiser


@dataclass
class Position:
    """How far a run has come."""

    epoch: int = 0
    batches: list[list[int]] = field(default_factory=list)  # this epoch's, by example
    next_batch: int = 0
    latest_losses: list[float] = field(default_factory=list)  # by example
    validation_errors: list[float] = field(default_factory=list)  # by epoch


@dataclass
class Run:
    """All that changes during training."""

    network: torch.nn.Module
    optimiser: Optimiser
    position: Position
    average_weights: dict[str, Tensor]
    best_weights: dict[str, Tensor] = field(default_factory=dict)

    def save(self, path: Path, *, is_finished: bool) -> None:
        """Write the run, replacing the earlier checkpoint only once the new one is whole."""
        parts: dict[str, Mapping[str, Tensor]] = {"best": self.best_weights}
        if not is_finished:
            parts |= {"network": self.network.state_dict(), "average": self.average_weights}
            parts |= {str(i): part for i, part in self.optimiser.state_dict()["state"].items()}
        tensors = {
            f"{part}/{name}": tensor.detach().to("cpu", copy=True).contiguous()
            for part, named in parts.items()
            for name, tensor in named.items()
        }
        partial = path.with_suffix(".partial")
        try:
            partial.write_bytes(save(tensors, {"position": json.dumps(asdict(self.position))}))
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)

    def restore(self, path: Path) -> None:
        """Take up what `save` wrote."""
        parts: dict[str, dict[str, Tensor]] = {}
        try:
            with safe_open(path, "pt") as file:
                self.position = Position(**json.loads(file.metadata()["position"]))
                for key in file.keys():  # noqa: SIM118 (it is no dict)
                    part, name = key.split("/", 1)
                    parts.setdefault(part, {})[name] = file.get_tensor(key).clone()
        except SafetensorError:
            raise ModelError(
                f"{path}: the checkpoint is damaged; delete it to start anew."
            ) from None
        self.best_weights = parts.pop("best", {})
        if not parts:
            return
        self.network.load_state_dict(parts.pop("network"))
        for name, weight in parts.pop("average").items():
            self.average_weights[name].copy_(weight)
        moments = {int(index): part for index, part in parts.items()}
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": moments})
