"""What the system's words say about the state before the turn.

"Sorry, nothing cheap is open" suggests that the user asked for something cheap. The network
gives two logits for each listed value: that the system names it because it is held, and that
it names it unprompted. They make likelihood ratios, which reweigh a doubtful belief by Bayes'
rule. They only move mass between the values it has: a system that repeats what the tracker
half heard must not talk the tracker into being sure that anything was said.
"""

from collections.abc import Sequence

import numpy as np

from belieftrack.beliefs import Belief
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE

_SETTLED = 0.98  # a value with this share of a belief's mass has no rival worth weighing
_LEAST_CONTRAST = 1.5  # unless a value's log ratio stands out this far, the system named none


def is_doubtful(belief: Belief) -> bool:
    """Whether an echo could change this belief."""
    return max(belief.values(), default=0) < _SETTLED * sum(belief.values())


def reweighed(belief: Belief, values: Sequence[str], echoes: Array, weight: float) -> Belief:
    """Apply the ratios, raised to the power `weight`. `echoes` has a row for each of `values`."""
    held, unprompted = echoes.T.astype(np.float64)
    log_ratios = np.logaddexp(0, held)
    if log_ratios.max() - np.sort(log_ratios)[(len(values) - 1) // 2] < _LEAST_CONTRAST:
        return belief
    ratios = dict(zip(values, np.exp(weight * log_ratios).tolist(), strict=True))
    ratios[DONTCARE] = float(np.exp(weight * np.logaddexp.reduce(unprompted, initial=0)))
    weighted = {value: p * ratios.get(value, 1.0) for value, p in belief.items()}
    scale = sum(belief.values()) / sum(weighted.values())
    return {value: p * scale for value, p in weighted.items()}
