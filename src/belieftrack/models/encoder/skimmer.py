"""The skimmer: the same head on a small LSTM instead of the transformer.

It reads every turn first, and most turns are plain enough for it. `doubt` says which are not.
"""

import torch
from torch import Tensor, nn

from belieftrack.models.encoder.network import Network
from belieftrack.models.encoder.passage import USER

_HIDDEN_WIDTH, _HEAD_WIDTH = 160, 64


class Skimmer(Network):
    """Has the inputs and outputs of `Network`, and no pretrained weights but the words'."""

    def __init__(self, width: int) -> None:
        super().__init__(_Recurrent(width), width, _HIDDEN_WIDTH, _HEAD_WIDTH)

    def encode(self, tokens: Tensor, words: Tensor, roles: Tensor) -> tuple[Tensor, Tensor]:
        """Each token in its context, and what its meaning starts from: here, the word alone."""
        return self.encoder(tokens, roles), words


class _Recurrent(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow = nn.Sequential(
            nn.LayerNorm(width), nn.Dropout(0.1), nn.Linear(width, _HIDDEN_WIDTH)
        )
        self.roles = nn.Embedding(USER + 1, _HIDDEN_WIDTH)
        self.lstm = nn.LSTM(_HIDDEN_WIDTH, _HIDDEN_WIDTH // 2, batch_first=True, bidirectional=True)
        self.norm = nn.LayerNorm(_HIDDEN_WIDTH)
        nn.init.normal_(self.roles.weight, std=0.3)

    def forward(self, tokens: Tensor, roles: Tensor) -> Tensor:
        # A batch's turns are of like length, so the little padding is read rather than skipped.
        alone = self.narrow(tokens) + self.roles(roles)
        context = self.lstm(alone)[0]
        # The exporter takes an LSTM's length for a constant, unless it is indexed by the input's.
        context = context.index_select(1, torch.arange(roles.shape[1], device=roles.device))
        hidden: Tensor = self.norm(alone + 3 * context)
        return hidden
