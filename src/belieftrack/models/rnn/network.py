"""The network of Mrkšić et al. 2015, section 3, for all members of an ensemble at once.

    g_v = w_1 . sigmoid(W_0 (f_l + f_d + m + p_v + p_none) + b_0) + b_1     + concatenates
    p_v = exp(g_v) / (exp(g_none) + sum of exp(g_v'))
    m   = sigmoid(W_m0 x + W_m1 m)

Only b_1 - g_none matters, so g_none is 0. The memory's x is the part of the input that is the
same for all values. The features' share of W_0 and W_m0 arrives already summed.

Shapes: S tracks, C candidates, M members, H hidden units, R memory units, W = H + R.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

_LARGEST_LOGIT = 30.0
# Beliefs have to outweigh dozens of n-grams, so their weights are given a head start.
_BELIEF_SCALE = 4.0


class Layers(NamedTuple):
    """All but the features' weights, for U units. Each track is read with one unit."""

    from_memory: Tensor  # [U, M, R, W]
    from_none: Tensor  # [U, M, 1, W]
    bias: Tensor  # [U, M, 1, W]
    from_belief: Tensor  # [U, M, H]
    output: Tensor  # [U, M, H]
    output_bias: Tensor  # [U, M]


class Wiring(NamedTuple):
    """What stays the same through a dialogue, with each track's and candidate's own weights."""

    owners: Tensor  # [C]: each candidate's track
    counts: Tensor  # [C, 1]: how many values each stands for
    is_list: Tensor  # [S, 1]
    from_track: Tensor  # [S, M, R + 2, W]: reads the memory, p_none and a constant
    from_belief: Tensor  # [C, M, H]
    output: Tensor  # [C, M, H]
    output_bias: Tensor  # [C, M]


def first_layers(units: int, members: int, hidden: int, memory: int) -> Layers:
    """Random weights."""

    def layer(deviation: float, *shape: int) -> Tensor:
        return torch.randn(units, members, *shape) * deviation

    bias, output = layer(0.5, 1, hidden + memory), layer(0.5, hidden)
    return Layers(
        from_memory=layer(0.3, memory, hidden + memory),
        from_none=layer(0.1, 1, hidden + memory),
        bias=bias,
        # Start by keeping what was believed, and otherwise believing nothing.
        from_belief=output.sign() * 12 / hidden,
        output=output,
        output_bias=-5 - (output * bias[:, :, 0, :hidden].sigmoid()).sum(dim=-1),
    )


def wire(layers: Layers, units: Tensor, owners: Tensor, counts: Tensor, is_list: Tensor) -> Wiring:
    """Give each track and candidate the weights of its unit."""
    parts = layers.from_memory, layers.from_none * _BELIEF_SCALE, layers.bias
    own = units[owners]
    return Wiring(
        owners,
        counts[:, None],
        is_list[:, None],
        torch.cat(parts, dim=2).index_select(0, units),
        (layers.from_belief * _BELIEF_SCALE).index_select(0, own),
        layers.output.index_select(0, own),
        layers.output_bias.index_select(0, own),
    )


class OneTurn(nn.Module):
    """`step` for the runtime. The weights are inputs too, and all have a batch axis of 1."""

    def forward(
        self,
        from_memory: Tensor,
        from_none: Tensor,
        bias: Tensor,
        from_belief: Tensor,
        output: Tensor,
        output_bias: Tensor,
        units: Tensor,
        owners: Tensor,
        counts: Tensor,
        is_list: Tensor,
        track_inputs: Tensor,
        value_inputs: Tensor,
        belief: Tensor,
        memory: Tensor,
    ) -> tuple[Tensor, Tensor]:
        layers = Layers(
            from_memory[0], from_none[0], bias[0], from_belief[0], output[0], output_bias[0]
        )
        wiring = wire(layers, units[0], owners[0], counts[0], is_list[0])
        belief, memory = step(wiring, track_inputs[0], value_inputs[0], belief[0], memory[0])
        return belief[None], memory[None]


def step(
    wiring: Wiring,
    track_inputs: Tensor,  # [S, M, W]
    value_inputs: Tensor,  # [C, M, W]
    belief: Tensor,  # [C, M]: of each value that the candidate stands for
    memory: Tensor,  # [S, M, R]
) -> tuple[Tensor, Tensor]:
    """The belief and the memory after one turn."""
    width = wiring.output.shape[-1]
    none = ((1 - by_track(wiring, belief)) * (1 - wiring.is_list))[..., None]
    state = torch.cat([memory, none, torch.ones_like(none)], dim=-1)
    shared = track_inputs + (state[:, :, None] @ wiring.from_track)[:, :, 0]  # [S, M, W]
    hidden = shared[..., :width].index_select(0, wiring.owners) + value_inputs[..., :width]
    hidden = torch.addcmul(hidden, belief[..., None], wiring.from_belief).sigmoid()  # [C, M, H]
    logits = (hidden * wiring.output).sum(dim=-1) + wiring.output_bias
    odds = logits.clamp(max=_LARGEST_LOGIT).exp()
    # In a list, each value competes only with its own absence.
    rivals = torch.lerp(by_track(wiring, odds)[wiring.owners], odds, wiring.is_list[wiring.owners])
    return odds / (1 + rivals), shared[..., width:].sigmoid()


def by_track(wiring: Wiring, per_value: Tensor) -> Tensor:
    """Sum over each track's values: [..., C, M] to [..., S, M]."""
    shape = *per_value.shape[:-2], wiring.is_list.shape[0], per_value.shape[-1]
    index = wiring.owners[:, None].expand_as(per_value)
    return per_value.new_zeros(shape).scatter_add(-2, index, per_value * wiring.counts)
