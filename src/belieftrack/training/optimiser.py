"""AdamW with gradient clipping, and with a cheap step for tables whose gradients are sparse."""

from typing import Any

import torch
from torch import Tensor

_LARGEST_NORM = 1.0


class Optimiser(torch.optim.AdamW):
    """A sparse table gets no momentum or decay, and one second moment for each row.

    A step then touches only the rows that the batch used. For the `rnn` model those are a
    tenth of the table, and updating the rest would be most of the work.
    """

    @torch.no_grad()
    def clipped_step(self) -> None:
        """Update the weights and clear their gradients."""
        gradients = [
            (p, p.grad, g) for g in self.param_groups for p in g["params"] if p.grad is not None
        ]
        values = [grad._values() if grad.is_sparse else grad for _, grad, _ in gradients]
        norm = torch.nn.utils.get_total_norm(values, foreach=True)
        torch._foreach_mul_(values, (_LARGEST_NORM / (norm + 1e-6)).clamp(max=1))
        for table, gradient, group in gradients:
            if gradient.is_sparse:
                self._step_rows(table, gradient._indices()[0], gradient._values(), group)
                table.grad = None
        self.step()
        self.zero_grad()

    def _step_rows(
        self, table: Tensor, rows: Tensor, values: Tensor, group: dict[str, Any]
    ) -> None:
        """`rows` must be distinct."""
        state, decay = self.state[table], group["betas"][1]
        if not state:
            state |= {"step": table.new_zeros(()), "squares": table.new_zeros(len(table))}
        state["step"] += 1
        squares = values.norm(dim=1).square() / values.shape[1]
        state["squares"].mul_(decay).index_add_(0, rows, squares, alpha=1 - decay)
        spread = (state["squares"][rows] / (1 - decay ** state["step"])).sqrt() + group["eps"]
        table.index_add_(0, rows, values.div_(spread[:, None]), alpha=-group["lr"])
