"""Keeping a half-heard value doubtful.

The recurrence may round a belief up from turn to turn. A value from a turn that was only partly
understood therefore cannot rise again until the user or the system names it.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from belieftrack.models.rnn.features import TurnFeatures
from belieftrack.models.rnn.layout import Layout
from belieftrack.models.rnn.tagging import REQUESTS, Track
from belieftrack.models.runtime import Array

CEILINGS = "ceilings"  # the key in a state's memory

_UNDERSTOOD = 0.99
_LEAST_PROBABILITY = 0.01


def capped(
    tracks: Sequence[Track], layout: Layout, turn: TurnFeatures, beliefs: Array, ceilings: Any
) -> dict[str, dict[str, float]]:
    """Lower the members' beliefs to the ceilings, in place, and return those for the next turn."""
    kept: dict[str, dict[str, float]] = {}
    if not ceilings and turn.understood >= _UNDERSTOOD:
        return kept
    for (row, value), belief in zip(layout.candidates, beliefs, strict=True):
        name, ceiling = tracks[row].name, None
        if (row, value) not in turn.by_value:
            with suppress(
                LookupError, TypeError, ValueError, OverflowError
            ):  # a state is untrusted
                ceiling = max(0.0, float(ceilings[name][value]))
                belief.clip(max=ceiling, out=belief)
        elif turn.understood < _UNDERSTOOD and name != REQUESTS:
            ceiling = round(float(belief.max()), 4)
        if ceiling and belief.mean() >= _LEAST_PROBABILITY:
            kept.setdefault(name, {})[value] = min(ceiling, 1.0)
    return kept
