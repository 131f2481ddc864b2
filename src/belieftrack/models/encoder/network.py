"""The `encoder` network: one transformer pass over a turn, read by every slot through one head.

From Mrkšić et al. 2015: no parameter belongs to a slot or value, and a value is found by where
its words match. From Mrkšić & Vulić 2018: pretrained meaning replaces a semantic lexicon, and
the update is learned.

Shapes: B examples, T tokens, Q queries (slots, then requestable items), V candidate values,
P spans, F match features, D the embeddings' width, H the head's.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, relu

from belieftrack.models.encoder.features import Flag, Status
from belieftrack.models.encoder.passage import PADDING, SYSTEM, USER, WINDOW
from belieftrack.models.matching import MATCH_FEATURES

MASKED = -1e4
_COSINE_SCALE = 20.0


class PhraseEncoder(nn.Module):
    """The pretrained encoder's sentence embedding, for descriptions and values. Never trained."""

    def __init__(self, encoder: nn.Module, width: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.width = width
        # What the training schema's phrases have in common says nothing about any one of them.
        self.centre = nn.Buffer(torch.zeros(width))

    def forward(self, tokens: Tensor) -> Tensor:
        hidden = self.encoder(inputs_embeds=tokens).last_hidden_state  # [B, T, D]
        return normalize(hidden.mean(dim=1)[:, : self.width], dim=-1) - self.centre


class Network(nn.Module):
    """Takes `Features.inputs` and returns the fields of `Outputs`, each with a batch axis."""

    def __init__(self, encoder: nn.Module, width: int, hidden_width: int, head_width: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.width = width
        self.token_hints = _silent(nn.Linear(2 * MATCH_FEATURES + 1, width, bias=False))
        self.meaning = _silent(nn.Linear(hidden_width, width))

        self.token = nn.Linear(hidden_width, 2 * head_width)
        self.query = nn.Linear(width, 2 * head_width)
        self.status = _silent(nn.Linear(len(Status), 2 * head_width, bias=False))
        self.query_hints = nn.Linear(2 * MATCH_FEATURES + 1, head_width, bias=False)
        self.summary = nn.Linear(3 * head_width, head_width)

        # Per query and token: the weight of each match feature and of the cosine, the evidence
        # that a value is given or removed here, and that a span starts or ends here.
        self.evidence = _silent(nn.Linear(head_width, MATCH_FEATURES + 5))
        # Per query: keep, dontcare, clear, request, any new value, and each flag's two weights.
        self.decision = _silent(nn.Linear(head_width, 5 + 2 * len(Flag)))
        # Per system token: the same weights, and the evidence that a value named here is one the
        # user had given, or one the system brings up by itself.
        self.echo = _silent(nn.Linear(hidden_width, MATCH_FEATURES + 3))
        with torch.no_grad():
            self.query.weight.normal_(std=0.15)
            # Start as a plain string matcher, so that a few dialogues are enough to learn from.
            matcher = [2, 3, 2, 2, 1]
            self.evidence.bias[:] = torch.tensor([*matcher, -18, -18, -4, -4])
            self.echo.bias[:] = torch.tensor([*matcher, -14, -16])
            self.decision.bias[:5] = torch.tensor([0, -4, -8, -3, 0])

    def forward(
        self,
        tokens: Tensor,  # [B, T, D]
        roles: Tensor,  # [B, T]
        queries: Tensor,  # [B, Q, D]
        status: Tensor,  # [B, Q, len(Status)]
        query_matches: Tensor,  # [B, Q, T, 2F]: with the query's name, and with any of its values
        values: Tensor,  # [B, V, D]
        owners: Tensor,  # [B, V]: each candidate's slot
        flags: Tensor,  # [B, V, len(Flag)]
        value_matches: Tensor,  # [B, F, V, T]
        span_tokens: Tensor,  # [B, P, 2]
    ) -> tuple[Tensor, ...]:
        is_real = roles != PADDING
        is_user = (roles == USER).to(tokens.dtype)[..., None]
        hints = self.token_hints(torch.cat([query_matches.amax(dim=1), is_user], dim=-1))
        hidden = self._encode(tokens + hints, is_real)  # [B, T, D]
        meaning = normalize(
            hidden[..., : self.width] + 0.1 * self.meaning(hidden), dim=-1
        ).mT  # [B, D, T]

        # Each query reads each token.
        token_bias, token_gate = self.token(hidden)[:, None].chunk(2, dim=-1)  # [B, 1, T, H]
        query = self.query(queries * 4) + self.status(status * 4)  # [B, Q, 2H]
        query_bias, query_gate = query[:, :, None].chunk(2, dim=-1)  # [B, Q, 1, H]
        similarity = (queries @ meaning)[..., None] * 4
        hints = self.query_hints(torch.cat([query_matches, similarity], dim=-1))
        padding = (~is_real)[:, None] * MASKED  # [B, 1, T]
        token_bias = token_bias + padding[..., None]
        reading = relu(token_gate * query_gate + token_bias + query_bias + hints)  # [B, Q, T, H]

        # The maximum, unlike a mean or attention, is not diluted by a long turn.
        summary = relu(self.summary(torch.cat([reading.amax(dim=2), query], dim=-1)))  # [B, Q, H]
        decision = self.decision(summary).float()
        operations, requests, any_new = decision[..., :3], decision[..., 3], decision[..., 4:5]
        evidence = self.evidence(reading).float().permute(0, 3, 1, 2)  # [B, F + 5, Q, T]
        given, removed, starts, ends = (
            evidence[:, MATCH_FEATURES + 1 :] + padding[:, None]
        ).unbind(1)

        # A candidate scores wherever its slot has evidence and the words or the meaning match.
        cosines = values @ meaning  # [B, V, T]
        owned = _rows(evidence[:, : MATCH_FEATURES + 1], owners)  # [B, F + 1, V, T]
        match = (owned[:, :-1] * value_matches).sum(dim=1)
        match = match + owned[:, -1] * cosines * _COSINE_SCALE  # [B, V, T]
        giving = match + _rows(given + any_new, owners)
        removing = match + _rows(removed, owners)
        flag_weights = _rows(decision[..., 5:], owners).unflatten(-1, (2, -1))  # [B, V, 2, flags]
        flagged = (flag_weights * flags[:, :, None]).sum(dim=-1) * 4
        candidates = giving.logsumexp(dim=-1) + flagged[..., 0]
        removals = removing.logsumexp(dim=-1) + flagged[..., 1]

        echo = self.echo(hidden * 0.25).float().mT[:, :, None]  # [B, F + 3, 1, T]
        named = (echo[:, :MATCH_FEATURES] * value_matches).sum(dim=1)
        named = named + echo[:, -3] * cosines * _COSINE_SCALE + (roles != SYSTEM)[:, None] * MASKED
        echoes = (named[:, None] + echo[:, -2:]).logsumexp(dim=-1).mT  # [B, V, 2]

        first, last = span_tokens[:, None].expand(-1, starts.shape[1], -1, -1).unbind(-1)
        spans = starts.gather(2, first) + ends.gather(2, last) + any_new  # [B, Q, P]
        return operations, requests, candidates, removals, spans, echoes, giving.argmax(dim=-1)

    def _encode(self, tokens: Tensor, is_real: Tensor) -> Tensor:
        batch, length, width = tokens.shape
        window = torch.sym_min(length, WINDOW)
        hidden: Tensor = self.encoder(
            inputs_embeds=tokens.reshape(-1, window, width),
            attention_mask=is_real.reshape(-1, window),
        ).last_hidden_state
        return hidden.reshape(batch, length, -1)


def _rows(per_query: Tensor, owners: Tensor) -> Tensor:
    """Give each candidate its slot's row: [B, ..., Q, N] to [B, ..., V, N]."""
    index = owners[:, None, :, None] if per_query.dim() == 4 else owners[:, :, None]
    return per_query.gather(-2, index.expand(*per_query.shape[:-2], -1, per_query.shape[-1]))


def _silent(layer: nn.Linear) -> nn.Linear:
    """Start a layer at zero, so that an input never seen in training has no effect."""
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer
