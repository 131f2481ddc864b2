"""The Neural Belief Tracker's turn-level network (Mrkšić et al. 2017).

    r = the utterance, from its words' frozen vectors          UtteranceEncoder
    c = sigmoid(W (c_s + c_v))                                  CandidateEncoder
    d = r * c                                                   semantic decoding
    m_r = (c_s . t_q) r,  m_c = (c_s . t_s)(c_v . t_v) r        context modelling
    z = the decision on d, m_r and m_c                          Network.logits

Shapes: B turns, T words, U distinct words, C candidates, D the vectors' width, F filters,
H hidden units.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding, pad, relu

from belieftrack.choices import Update, Utterance
from belieftrack.models.nbt.candidates import REQUESTED
from belieftrack.models.nbt.updates import BeliefUpdate

_FILTERS, _HIDDEN = 300, 100
_ORDERS = 1, 2, 3
_UNRELATED = 0.4  # a cosine
_DROPOUT = 0.3


class UtteranceEncoder(nn.Module):
    """NBT-CNN: the sum over n of max-pooled filters. NBT-DNN: of layers over summed n-grams."""

    def __init__(self, width: int, kind: Utterance) -> None:
        super().__init__()
        self.kind = kind
        # A filter's part for each place in each n-gram, so a word is projected once for all.
        self.filters = nn.Linear(width, sum(_ORDERS) * _FILTERS, bias=False)
        self.bias = nn.Parameter(torch.zeros(len(_ORDERS), _FILTERS))

    def forward(self, vectors: Tensor, words: Tensor) -> Tensor:
        """`words` [B, T] are rows of `vectors` [U, D], counted from 1; 0 is padding."""
        projected = pad(self.filters(vectors * vectors.shape[-1] ** 0.5), (0, 0, 1, 0))
        places = iter(projected.chunk(sum(_ORDERS), dim=-1))
        length, is_real = words.shape[1], (words > 0)[..., None]
        padded, utterance = pad(words, (0, max(_ORDERS) - 1)), []
        for order, bias in zip(_ORDERS, self.bias, strict=True):
            parts = (embedding(padded[:, i : i + length], next(places)) for i in range(order))
            ngrams: Tensor = sum(parts, start=next(parts))  # [B, T, F]
            if self.kind == Utterance.cnn:
                utterance.append((relu(ngrams + bias) * is_real).amax(dim=1))
            else:
                utterance.append((ngrams.sum(dim=1) + bias).sigmoid())
        return torch.stack(utterance).sum(dim=0)  # [B, F]


class CandidateEncoder(nn.Module):
    """Exported apart, since it runs only when a schema loads."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.layer = nn.Linear(width, _FILTERS)
        self.request = nn.Parameter(torch.zeros(_FILTERS))

    def forward(self, slots: Tensor, values: Tensor, roles: Tensor) -> Tensor:
        summed = (slots + values) * slots.shape[-1] ** 0.5  # [..., C, D]
        encoded: Tensor = self.layer(summed) + (roles == REQUESTED)[..., None] * self.request
        return encoded.sigmoid()


class Network(nn.Module):
    """All the weights. `forward` is one turn for the runtime, with a batch axis of 1."""

    def __init__(self, width: int, utterance: Utterance, update: Update, known: list[int]) -> None:
        super().__init__()
        self.utterance = UtteranceEncoder(width, utterance)
        self.candidate = CandidateEncoder(width)
        self.decoding = nn.Linear(_FILTERS, _HIDDEN)
        self.context = nn.Linear(_FILTERS, 2 * _HIDDEN, bias=False)
        self.decision = nn.Linear(_HIDDEN, 1)
        self.match = nn.Parameter(torch.zeros(_HIDDEN))
        self.match_bonus = nn.Parameter(torch.tensor(6.0))
        self.update = BeliefUpdate(update, known)
        self._start_as_matcher(width)

    @torch.no_grad()
    def _start_as_matcher(self, width: int) -> None:
        """With the same filters on both sides, r * c tests for the candidate's words at once.

        From random weights, the authors' code takes hundreds of epochs to find that out.
        """
        filters, signs = self.utterance.filters.weight, self.decision.weight.sign()[0]
        filters[:_FILTERS] = nn.init.normal_(self.candidate.layer.weight, std=width**-0.5)
        filters[_FILTERS:] *= 0.3
        self.utterance.bias[0] = -1
        self.candidate.layer.bias.fill_(-1)
        self.decoding.weight.add_(0.02 * signs[:, None])
        self.decoding.bias.sub_(1.5 * signs)
        self.decision.bias.fill_(-4)

    def logits(
        self, vectors: Tensor, words: Tensor, candidates: Tensor, values: Tensor, gates: Tensor
    ) -> Tensor:
        """[B, C]: the evidence that each turn expresses each candidate. `gates` is [B, C, 2]."""
        utterance = dropout(self.utterance(vectors, words), _DROPOUT, self.training)
        decoded = self.decoding(utterance[:, None] * candidates.to(utterance.dtype))  # [B, C, H]
        context = gates @ self.context(utterance).unflatten(-1, (2, -1))
        matched = _match(vectors, words, values)[..., None]  # [B, C, 1]
        logits: Tensor = self.decision((decoded + context + matched * self.match).sigmoid())
        return (logits.float() + matched * self.match_bonus)[..., 0]

    def forward(
        self,
        vectors: Tensor,
        words: Tensor,
        candidates: Tensor,
        values: Tensor,
        gates: Tensor,
        belief: Tensor,
        owners: Tensor,
        roles: Tensor,
        known: Tensor,
    ) -> Tensor:
        logits = self.logits(vectors[0], words, candidates[0], values[0], gates)
        after: Tensor = self.update(logits, belief, owners[0], roles[0], known[0])
        return after


def _match(vectors: Tensor, words: Tensor, values: Tensor) -> Tensor:
    """[B, C]: from 0 to 1, how near a value's vector is to one word's or two neighbours'."""
    cosines = embedding(pad(words, (0, 1)), pad(vectors @ values.T, (0, 0, 1, 0))).float()
    of_two = (cosines[:, :-1] + cosines[:, 1:]) * 0.5**0.5
    best = torch.maximum(cosines[:, :-1], of_two).amax(dim=1)
    return ((best - _UNRELATED) / (1 - _UNRELATED)).clamp(0, 1)
