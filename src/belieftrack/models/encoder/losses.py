"""The network's logits against the marks of `supervision`."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from belieftrack.models.encoder.network import MASKED
from belieftrack.models.encoder.supervision import RIGHT

_SPARSITY = 0.05


def turn_losses(outputs: Sequence[Tensor], targets: Mapping[str, Tensor]) -> Tensor:
    """Each example's negative log-probability of its gold state and requests."""
    operations, requests, candidates, removals, spans, _, _ = outputs
    per_slot = candidates[:, None].expand(-1, operations.shape[1], -1)
    total = _choice_losses(
        torch.cat([operations, per_slot, spans], dim=-1),
        torch.cat([targets[name] for name in ("operations", "candidates", "spans")], dim=-1),
    )
    for name, logits in (
        ("requests", requests),
        ("added_candidates", candidates),
        ("added_spans", spans),
        ("removals", removals),
    ):
        marks = targets[name]
        each = binary_cross_entropy_with_logits(logits, (marks == RIGHT).float(), reduction="none")
        total = total + (each * (marks > 0)).flatten(1).sum(dim=1)
    return total


def echo_losses(outputs: Sequence[Tensor], targets: Mapping[str, Tensor]) -> Tensor:
    """How badly the ratios of `echo` turn the base rates into the state before the turn."""
    *_, echoes, _ = outputs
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
