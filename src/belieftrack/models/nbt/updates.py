"""The learned belief updates of Mrkšić and Vulić 2018, section 2.1.

The Markovian ones are softmax(W_curr y + W_past b). They are trained on the gold previous state,
where b is one-hot. For any other b this computes the expectation over previous values, which
keeps a doubtful belief doubtful. As in the authors' code, y is the decision's logit.

Shapes: B turns, C candidates, K the candidates that a full matrix was made for.
"""

import torch
from torch import Tensor, nn

from belieftrack.choices import Update
from belieftrack.models.nbt.candidates import LISTED, REQUESTED, UNSET

MATRIX_UPDATES = Update.one_step, Update.combined

_LARGEST_LOGIT = 30.0
_FIRST_PAST = 4.0


class BeliefUpdate(nn.Module):
    """`slots` has a number for the slot of each candidate that the full matrices cover."""

    def __init__(self, kind: Update, slots: list[int]) -> None:
        super().__init__()
        self.kind = kind
        # Of the paper's four scalars, softmax cancels all but a - b for each matrix.
        self.current = nn.Parameter(torch.tensor(1.0))
        self.past = nn.Parameter(torch.tensor(_FIRST_PAST))
        self.interpolation = nn.Parameter(torch.tensor(0.0))  # the logit of lambda
        if kind in MATRIX_UPDATES:
            # Row and column 0 stay zero. They are those of any value that training never saw.
            numbers = torch.tensor([-1, *slots])
            same_slot = (numbers[:, None] == numbers) & (numbers >= 0)
            self.same_slot = nn.Buffer(same_slot.float(), persistent=False)
            diagonal = torch.eye(len(numbers)) * (kind == Update.one_step)
            self.current_matrix = nn.Parameter(diagonal)
            self.past_matrix = nn.Parameter(diagonal * _FIRST_PAST)

    def forward(
        self, logits: Tensor, belief: Tensor, owners: Tensor, roles: Tensor, known: Tensor
    ) -> Tensor:
        """The next belief, [B, C]. For the rule, which is applied outside, it is y alone."""
        if self.kind == Update.rule:
            return logits.sigmoid()
        evidence = logits * (roles != UNSET)
        if self.kind == Update.interpolation:
            odds, share = _odds(evidence), self.interpolation.sigmoid()
            single = torch.lerp(belief, odds / _slot_totals(odds, owners), share)
        elif self.kind == Update.constrained:
            single = self._constrained(evidence, belief, owners)
        else:
            single = self._with_matrices(evidence, belief, owners, known)
        # Each value of a list is a slot of its own, with two states.
        weighed = self.current * logits
        listed = torch.lerp(
            (weighed - self.past).sigmoid(), (weighed + self.past).sigmoid(), belief
        )
        return logits.sigmoid().where(roles == REQUESTED, listed.where(roles == LISTED, single))

    def _constrained(self, evidence: Tensor, belief: Tensor, owners: Tensor) -> Tensor:
        odds, bonus = _odds(self.current * evidence), self.past.exp() - 1
        shares = belief / (_slot_totals(odds, owners) + bonus * odds)  # by previous value
        return odds * (_slot_totals(shares, owners) + bonus * shares)

    def _with_matrices(
        self, evidence: Tensor, belief: Tensor, owners: Tensor, known: Tensor
    ) -> Tensor:
        current, past = (
            (matrix * self.same_slot).index_select(0, known).index_select(1, known)
            for matrix in (self.current_matrix, self.past_matrix)
        )
        if self.kind == Update.combined:
            places = torch.arange(known.shape[0], device=known.device)
            diagonal = (places[:, None] == places).float()
            current, past = current + self.current * diagonal, past + self.past * diagonal
        odds = _odds(evidence @ current.T)
        carried = past.exp() * (owners[:, None] == owners)  # [next value, previous value]
        return odds * ((belief / (odds @ carried)) @ carried.T)


def _odds(logits: Tensor) -> Tensor:
    return logits.clamp(-_LARGEST_LOGIT, _LARGEST_LOGIT).exp()


def _slot_totals(per_candidate: Tensor, owners: Tensor) -> Tensor:
    """Give each candidate the sum over its slot."""
    index = owners.expand_as(per_candidate)
    return torch.zeros_like(per_candidate).scatter_add(1, index, per_candidate).gather(1, index)
