"""The network's logits against the marks of `supervision`."""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, pad, softplus

from belieftrack.models.encoder.network import MASKED
from belieftrack.models.encoder.supervision import RIGHT

_SPARSITY = 0.05


def turn_losses(outputs: Mapping[str, Tensor], targets: Mapping[str, Tensor]) -> Tensor:
    """Each example's negative log-probability of its gold state and requests."""
    candidates, spans = outputs["candidates"], outputs["spans"]
    choices = {**outputs, "candidates": candidates[:, None].expand(-1, spans.shape[1], -1)}
    names = "operations", "candidates", "spans", "copies"
    total = _choice_losses(
        *(torch.cat([each[name] for name in names], dim=-1) for each in (choices, targets))
    )
    for name, logits in (
        ("requests", outputs["requests"]),
        ("added_candidates", candidates),
        ("added_spans", spans),
        ("removals", outputs["removals"]),
    ):
        marks = targets[name]
        each = binary_cross_entropy_with_logits(logits, (marks == RIGHT).float(), reduction="none")
        total = total + (each * (marks > 0)).flatten(1).sum(dim=1)
    return total


def naming_losses(outputs: Mapping[str, Tensor], targets: Mapping[str, Tensor]) -> Tensor:
    """How badly the values in the system's words are found."""
    return _choice_losses(pad(outputs["namings"], (1, 0)), targets["namings"])


def echo_losses(outputs: Mapping[str, Tensor], targets: Mapping[str, Tensor]) -> Tensor:
    """How badly the ratios of `echo` turn the base rates into the state before the turn."""
    echoes = outputs["echoes"]
    marks = targets["echoes"]  # [B, Q, 1 + V]
    held, unprompted = echoes[:, None].expand(-1, marks.shape[1], -1, -1).unbind(-1)
    unheld = _log_mass(unprompted, marks[..., 1:] > 0)[..., None]
    log_ratios = softplus(torch.cat([unheld, held], dim=-1))
    # Only differences between ratios matter above, so this pins down what silence means: 1.
    size = (log_ratios * (marks > 0)).sum(dim=-1) / (marks > 0).sum(dim=-1).clamp(min=1)
    return _choice_losses(log_ratios + targets["log_base_rates"], marks) + _SPARSITY * size.sum(1)


def _choice_losses(logits: Tensor, marks: Tensor) -> Tensor:
    """Softmax over each slot's marked logits, where any right one will do."""
    return (_log_mass(logits, marks > 0) - _log_mass(logits, marks == RIGHT)).sum(dim=1)


def _log_mass(logits: Tensor, included: Tensor) -> Tensor:
    return logits.masked_fill(~included, MASKED).logsumexp(dim=-1)
