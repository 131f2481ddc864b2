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
        hidden, meaning = self.encode(tokens + hints, words, roles)  # [B, T, D]
        meaning = meaning + 0.1 * self.meaning(hidden)
        meaning = (meaning / meaning.norm(dim=-1, keepdim=True).clamp(min=1e-12)).mT
        words = words.mT  # [B, D, T], as is `meaning`
        padding = (roles[:, None] == PADDING) * MASKED  # [B, 1, T]
        not_system = (roles[:, None] != SYSTEM) * MASKED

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
        evidence = self.evidence(reading).float().permute(3, 0, 1, 2)  # [parts, B, Q, T]
        weights, marks, inside, naming, lending_weights = _parts(evidence, _EVIDENCE, dim=0)
        given, removed, lent, starts, ends = (marks + padding).split(1)
        claimed = any_new + 0.5 * log_shares[..., 0] + 1

        # A candidate scores wherever its slot has evidence and the words or the meaning match.
        cosines = torch.stack([values @ meaning, value_words @ words]) * _COSINE_SCALE
        similarities = torch.cat([value_matches.transpose(0, 1), cosines.float()])  # [F+2, B, V, T]
        match = (_rows(weights, owners) * similarities).sum(dim=0)  # [B, V, T]
        moves = match + _rows(torch.cat([given + claimed, removed]), owners)  # [2, B, V, T]
        flag_weights = _rows(flag_weights.unflatten(-1, (2, -1)).permute(2, 0, 1, 3), owners)
        candidates, removals = _log_sum_exp(moves) + (flag_weights * flags).sum(dim=-1) * 4

        # A span also answers for the tokens within it, or "ham and eggs" would be a third value.
        within = logsigmoid(inside)
        through = within.cumsum(dim=-1)
        naming_starts, naming_ends = (naming + not_system).split(1)
        opening = torch.cat([starts + claimed - through + within, naming_starts])  # [2, B, Q, T]
        closing = torch.cat([ends + through, naming_ends])
        first, last = span_tokens.unbind(-1)
        spans, namings = (_rows(opening.mT, first) + _rows(closing.mT, last)).mT  # [B, Q, P]

        # A source scores wherever the slot has evidence and the words point to the source.
        pointing = _likeness(sources, source_words, meaning, words).float()  # [B, S, 5, T]
        pointed = lending_weights.permute(1, 3, 2, 0) @ pointing.permute(0, 3, 2, 1)  # [B, T, Q, S]
        lender = torch.cat([sources[:, :, 0] * 4, source_words[:, :, 1] * 4, lending], dim=-1)
        like_meaning, like_name = (kinship * 8).split(1, dim=-1)
        copies = (
            _log_sum_exp(pointed.float().permute(0, 2, 3, 1) * 2 + lent[0, :, :, None])
            + self.borrower(summary) @ self.lender(lender).mT
            + like_meaning * (queries[:, :, 0] @ sources[:, :, 0].mT)
            + like_name * (query_words[:, :, 0] @ source_words[:, :, 0].mT)
        )

        echo = self.echo(hidden * 0.25).float()[:, None].permute(3, 0, 1, 2)  # [F + 3, B, 1, T]
        echo_weights, echo_marks = echo.split([len(echo) - 2, 2])
        named = (echo_weights * similarities[:-1]).sum(dim=0)
        echoes = _log_sum_exp(named + (echo_marks + not_system)).permute(1, 2, 0)  # [B, V, 2]
        origins = moves[0].argmax(dim=-1)
        return (
            *(operations, requests[..., 0], candidates, removals),
            *(spans, copies, namings, echoes, origins),
        )

    def encode(self, tokens: Tensor, words: Tensor, roles: Tensor) -> tuple[Tensor, Tensor]:
        """Each token in its context, and what its meaning starts from."""
        batch, length, width = tokens.shape
        window = torch.sym_min(length, WINDOW)
        hidden = self.encoder(
            inputs_embeds=tokens.reshape(-1, window, width),
            attention_mask=(roles != PADDING).reshape(-1, window),
        ).last_hidden_state.reshape(batch, length, -1)
        return hidden, hidden[..., :width]


def _likeness(phrases: Tensor, phrase_words: Tensor, meaning: Tensor, words: Tensor) -> Tensor:
    """[B, N, 2, D] and [B, N, 3, D] against each token: [B, N, 5, T]."""
    by_meaning = (phrases.flatten(1, 2) @ meaning).unflatten(1, (-1, 2))
    by_words = (phrase_words.flatten(1, 2) @ words).unflatten(1, (-1, 3))
    return torch.cat([by_meaning, by_words], dim=2) * 4


def _rows(table: Tensor, rows: Tensor) -> Tensor:
    """Look up each example's rows [B, M] in its part of the table: [_, B, N, _] to [_, B, M, _]."""
    batch = rows.shape[0]
    if batch == 1:  # as exported, where every operator saved counts
        return table.index_select(2, rows[0])
    starts = torch.arange(batch, device=rows.device)[:, None] * table.shape[2]
    found = table.flatten(1, 2).index_select(1, (rows + starts).flatten())
    return found.reshape(len(table), *rows.shape, -1)


def _log_sum_exp(logits: Tensor) -> Tensor:
    """Over the last axis. ONNX Runtime's own operator for it is three times slower."""
    largest = logits.detach().amax(dim=-1, keepdim=True)
    return (largest + (logits - largest).exp().sum(dim=-1, keepdim=True).log()).squeeze(-1)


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
