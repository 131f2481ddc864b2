"""Narrowing a pretrained encoder's feed-forward layers, which are two thirds of its weights."""

from collections.abc import Iterable
from itertools import pairwise

import torch
from torch import Tensor, nn

_RIDGE = 0.1  # relative to a neuron's mean variance; keeps the refit near the pretrained weights


@torch.no_grad()
def narrow_feed_forward(encoder: nn.Module, samples: Iterable[Tensor], share: float) -> None:
    """Keep the `share` of each layer's neurons that contribute most on the samples.

    The kept neurons take over what they can of the others' work, by ridge regression, so
    training starts from nearly the same function.
    """
    linears = [module for module in encoder.modules() if isinstance(module, nn.Linear)]
    blocks = [
        (up, down)
        for up, down in pairwise(linears)
        if down.out_features == up.in_features < up.out_features == down.in_features
    ]
    seen: dict[nn.Module, list[Tensor]] = {down: [] for _, down in blocks}
    hooks = [
        down.register_forward_pre_hook(lambda layer, inputs: seen[layer].append(inputs[0][0]))
        for down in seen
    ]
    for tokens in samples:
        encoder(inputs_embeds=tokens[None])
    for hook in hooks:
        hook.remove()
    for up, down in blocks:
        _narrow(up, down, torch.cat(seen[down]), round(share * up.out_features))


def _narrow(up: nn.Linear, down: nn.Linear, activations: Tensor, width: int) -> None:
    mean, covariance = activations.mean(dim=0), activations.T.cov()
    order = (covariance.diag().sqrt() * down.weight.norm(dim=0)).argsort(descending=True)
    kept, dropped = order[:width], order[width:]
    ridge = _RIDGE * covariance.diag().mean() * torch.eye(width)
    stand_in = torch.linalg.solve(covariance[kept][:, kept] + ridge, covariance[kept][:, dropped])
    weight = down.weight[:, kept] + down.weight[:, dropped] @ stand_in.T
    down.bias.add_(down.weight @ mean - weight @ mean[kept])
    down.weight = nn.Parameter(weight)
    up.weight, up.bias = nn.Parameter(up.weight[kept]), nn.Parameter(up.bias[kept])
    up.out_features = down.in_features = width
