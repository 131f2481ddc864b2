"""The `encoder` network: one transformer pass over a turn, read by every slot through one head.

From Mrkšić et al. 2015: no parameter belongs to a slot or value, and a value is found by where
its words match. From Mrkšić & Vulić 2018: pretrained meaning replaces a semantic lexicon, and
the update is learned.

Shapes: B examples, T tokens, Q queries (slots, then requestable items), V candidate values,
P spans, S sources, F match features, D the embeddings' width, H the head's.
"""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, logsigmoid, normalize, pad, relu

from belieftrack.models.encoder.features import QUERY_MATCHES, SHAPES
from belieftrack.models.encoder.passage import PADDING, SYSTEM, USER, WINDOW
from belieftrack.models.encoder.situation import Flag, Lending, Status

MASKED = -1e4
_COSINE_SCALE = 20.0
_LIKENESSES = 5  # of a token to a query: two in meaning and three in words
_CLAIMS = 4
_QUERY_DROPOUT = 0.1

Layout = Mapping[str, Sequence[float]]

# What a query makes of a token, and the bias that each part starts from. The model starts as a
# plain string matcher, so that a few dialogues are enough to learn from.
_MATCHER = [2, 3, 2, 2]
_EVIDENCE: Layout = {
    "weights": [*_MATCHER, 1, 0.1],  # of the match features, the meaning and the words
    "marks": [-18, -18, -8, -4, -4],  # a value is given, removed or lent here; a span starts, ends
    "inside": [3],
    "naming": [-5, -5],
    "lending": [0] * _LIKENESSES,
}
_DECISION: Layout = {
    "operations": [0, -4, -8],
    "request": [-3],
    "any new value": [0],
    "flags": [0] * 2 * len(Flag),
    "kinship": [0, 0],  # of a source that is like the slot, in meaning and in name
}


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
        self.token_hints = _silent(nn.Linear(QUERY_MATCHES + SHAPES + 1, width, bias=False))
        self.meaning = _silent(nn.Linear(hidden_width, width))

        self.token = nn.Linear(hidden_width, 2 * head_width)
        self.query = nn.Linear(width, 2 * head_width)
        self.status = _silent(nn.Linear(len(Status), 2 * head_width, bias=False))
        self.query_hints = nn.Linear(QUERY_MATCHES + _LIKENESSES, head_width, bias=False)
        self.claims = nn.Linear(head_width, _CLAIMS)
        self.shares = nn.Linear(_CLAIMS, head_width, bias=False)
        self.rereading = nn.Linear(head_width, head_width)
        self.summary = nn.Linear(3 * head_width, head_width)

        self.evidence = _starting_at(head_width, _EVIDENCE)
        self.decision = _starting_at(head_width, _DECISION)
        self.borrower = _silent(nn.Linear(head_width, head_width // 4))
        self.lender = nn.Linear(2 * width + len(Lending), head_width // 4)
        # Per system token: the weights of a match, and the evidence that a value named here is one
        # the user had given, or one the system brings up by itself.
        self.echo = _starting_at(hidden_width, {"weights": [*_MATCHER, 1], "marks": [-14, -16]})
        with torch.no_grad():
            self.query.weight.normal_(std=0.15)

    def forward(
        self,
        tokens: Tensor,  # [B, T, D]
        words: Tensor,  # [B, T, D]: the same, centred and at unit length
        roles: Tensor,  # [B, T]
        shapes: Tensor,  # [B, T, SHAPES]
        queries: Tensor,  # [B, Q, 2, D]
        query_words: Tensor,  # [B, Q, 3, D]
        status: Tensor,  # [B, Q, len(Status)]
        query_matches: Tensor,  # [B, Q, T, QUERY_MATCHES]
        values: Tensor,  # [B, V, D]
        value_words: Tensor,  # [B, V, D]
        owners: Tensor,  # [B, V]: each candidate's slot
        flags: Tensor,  # [B, V, len(Flag)]
        value_matches: Tensor,  # [B, F, V, T]
        span_tokens: Tensor,  # [B, P, 2]
        sources: Tensor,  # [B, S, 2, D]
        source_words: Tensor,  # [B, S, 3, D]
        lending: Tensor,  # [B, S, len(Lending)]
    ) -> tuple[Tensor, ...]:
        is_user = (roles == USER).to(tokens.dtype)[..., None]
        hints = self.token_hints(torch.cat([query_matches.amax(dim=1), shapes, is_user], dim=-1))
        hidden = self._encode(tokens + hints, roles != PADDING)  # [B, T, D]
        meaning = normalize(hidden[..., : self.width] + 0.1 * self.meaning(hidden), dim=-1).mT
        words = words.mT  # [B, D, T], as is `meaning`
        padding = (roles == PADDING)[:, None] * MASKED  # [B, 1, T]
        not_system = (roles != SYSTEM)[:, None] * MASKED

        # Each query reads each token.
        token_bias, token_gate = self.token(hidden)[:, None].chunk(2, dim=-1)  # [B, 1, T, H]
        query = dropout(queries[:, :, 0], _QUERY_DROPOUT, self.training)
        query = self.query(query * 4) + self.status(status * 4)  # [B, Q, 2H]
        query_bias, query_gate = query[:, :, None].chunk(2, dim=-1)  # [B, Q, 1, H]
        likeness = _likeness(queries, query_words, meaning, words).mT  # [B, Q, T, 5]
        hints = self.query_hints(torch.cat([query_matches, likeness], dim=-1))
        reading = relu(token_gate * query_gate + token_bias + query_bias + hints)  # [B, Q, T, H]

        # The queries compete for it, with each other and with "none of them", and read it again.
        absent = (1 - status[..., Status.EXISTS, None, None]) * MASKED
        claims = pad(self.claims(reading).float() + absent, (0, 0, 0, 0, 0, 1))
        log_shares = claims.log_softmax(dim=1)[:, :-1].clamp(min=-30)  # [B, Q, T, claims]
        shares = self.shares(log_shares.exp() * 2)
        reading = relu(reading + self.rereading(reading) + shares + padding[..., None].to(shares))

        # The maximum, unlike a mean or attention, is not diluted by a long turn.
        summary = relu(self.summary(torch.cat([reading.amax(dim=2), query], dim=-1)))  # [B, Q, H]
        decision = _parts(self.decision(summary).float(), _DECISION, dim=-1)
        operations, requests, any_new, flag_weights, kinship = decision
        evidence = self.evidence(reading).float().permute(0, 3, 1, 2)  # [B, parts, Q, T]
        weights, marks, inside, naming, lending_weights = _parts(evidence, _EVIDENCE, dim=1)
        given, removed, lent, starts, ends = (marks + padding[:, None]).unbind(1)
        claimed = any_new + 0.5 * log_shares[..., 0] + 1

        # A candidate scores wherever its slot has evidence and the words or the meaning match.
        cosines = torch.stack([values @ meaning, value_words @ words], dim=1) * _COSINE_SCALE
        similarities = torch.cat([value_matches, cosines.float()], dim=1)  # [B, F + 2, V, T]
        match = (_rows(weights, owners) * similarities).sum(dim=1)  # [B, V, T]
        giving = match + _rows(given + claimed, owners)
        removing = match + _rows(removed, owners)
        flag_weights = _rows(flag_weights, owners).unflatten(-1, (2, -1))  # [B, V, 2, flags]
        flagged = (flag_weights * flags[:, :, None]).sum(dim=-1) * 4
        candidates = giving.logsumexp(dim=-1) + flagged[..., 0]
        removals = removing.logsumexp(dim=-1) + flagged[..., 1]

        # A span also answers for the tokens within it, or "ham and eggs" would be a third value.
        within = logsigmoid(inside[:, 0])
        through = within.cumsum(dim=-1)
        first, last = span_tokens[:, None].expand(-1, starts.shape[1], -1, -1).unbind(-1)
        spans = (starts + claimed - through + within).gather(2, first) + (ends + through).gather(
            2, last
        )
        naming = naming + not_system[:, None]
        namings = naming[:, 0].gather(2, first) + naming[:, 1].gather(2, last)  # [B, Q, P]

        # A source scores wherever the slot has evidence and the words point to the source.
        pointing = _likeness(sources, source_words, meaning, words).float()  # [B, S, 5, T]
        pointed = lending_weights.permute(0, 3, 2, 1) @ pointing.permute(0, 3, 2, 1)  # [B, T, Q, S]
        lender = torch.cat([sources[:, :, 0] * 4, source_words[:, :, 1] * 4, lending], dim=-1)
        copies = (
            (pointed.float() * 2 + lent.mT[..., None]).logsumexp(dim=1)
            + self.borrower(summary) @ self.lender(lender).mT
            + kinship[..., :1] * (queries[:, :, 0] @ sources[:, :, 0].mT) * 8
            + kinship[..., 1:] * (query_words[:, :, 0] @ source_words[:, :, 0].mT) * 8
        )

        echo = self.echo(hidden * 0.25).float().mT[:, :, None]  # [B, F + 3, 1, T]
        named = (echo[:, :-2] * similarities[:, :-1]).sum(dim=1) + not_system
        echoes = (named[:, None] + echo[:, -2:]).logsumexp(dim=-1).mT  # [B, V, 2]
        origins = giving.argmax(dim=-1)
        return (
            *(operations, requests[..., 0], candidates, removals),
            *(spans, copies, namings, echoes, origins),
        )

    def _encode(self, tokens: Tensor, is_real: Tensor) -> Tensor:
        batch, length, width = tokens.shape
        window = torch.sym_min(length, WINDOW)
        hidden: Tensor = self.encoder(
            inputs_embeds=tokens.reshape(-1, window, width),
            attention_mask=is_real.reshape(-1, window),
        ).last_hidden_state
        return hidden.reshape(batch, length, -1)


def _likeness(phrases: Tensor, phrase_words: Tensor, meaning: Tensor, words: Tensor) -> Tensor:
    """[B, N, 2, D] and [B, N, 3, D] against each token: [B, N, 5, T]."""
    by_meaning = (phrases.flatten(1, 2) @ meaning).unflatten(1, (-1, 2))
    by_words = (phrase_words.flatten(1, 2) @ words).unflatten(1, (-1, 3))
    return torch.cat([by_meaning, by_words], dim=2) * 4


def _rows(per_query: Tensor, owners: Tensor) -> Tensor:
    """Give each candidate its slot's row: [B, ..., Q, N] to [B, ..., V, N]."""
    index = owners[:, None, :, None] if per_query.dim() == 4 else owners[:, :, None]
    return per_query.gather(-2, index.expand(*per_query.shape[:-2], -1, per_query.shape[-1]))


def _parts(outputs: Tensor, layout: Layout, dim: int) -> tuple[Tensor, ...]:
    return tuple(outputs.split([len(biases) for biases in layout.values()], dim=dim))


def _starting_at(width: int, layout: Layout) -> nn.Linear:
    biases = torch.tensor([float(bias) for part in layout.values() for bias in part])
    layer = _silent(nn.Linear(width, len(biases)))
    layer.bias.data = biases
    return layer


def _silent(layer: nn.Linear) -> nn.Linear:
    """Start a layer at zero, so that an input never seen in training has no effect."""
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer
