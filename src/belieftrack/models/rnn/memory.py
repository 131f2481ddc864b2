"""What an ensemble carries between turns: each member's memory vector and its own belief.

A state's `belief` is the members' mean and has the last word. Where the stored beliefs do not
average to it, because the state came from another model or was edited, all members take it.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from belieftrack.beliefs import Belief
from belieftrack.models.rnn.layout import Layout
from belieftrack.models.rnn.tagging import REQUESTS, Track
from belieftrack.models.runtime import Array
from belieftrack.schema import OTHER

_MOST_VALUES, _MOST_LIST_VALUES = 6, 100
_LEAST_PROBABILITY = 2e-3
_TOLERANCE = 0.02


def stored(
    tracks: Sequence[Track], layout: Layout, beliefs: Array, memory: Array
) -> dict[str, Any]:
    """For each track, its likely values, and a byte for each number as hexadecimal digits."""
    means, entries = beliefs.mean(axis=1).tolist(), {}
    for row, (track, own) in enumerate(zip(tracks, layout.columns, strict=True)):
        likely = [c for c in own[:-1] if means[c] > _LEAST_PROBABILITY and track.name != REQUESTS]
        likely.sort(key=lambda column: -means[column])
        del likely[_MOST_LIST_VALUES if track.is_list else _MOST_VALUES :]
        weights = layout.counts.copy() * (not track.is_list)
        weights[likely] = 0
        rest = weights[own.start : own.stop] @ beliefs[own.start : own.stop]
        # Square roots keep the precision of small probabilities.
        numbers = np.concatenate([memory[row].T, np.sqrt([*beliefs[likely], rest])])
        levels = (numbers.clip(max=1) * 255 + 0.5).astype(np.uint8).tobytes().hex()
        entries[track.name] = [levels, *(layout.candidates[column][1] for column in likely)]
    return entries


def recalled(
    tracks: Sequence[Track],
    layout: Layout,
    beliefs: Sequence[Belief],
    entries: Any,
    shape: tuple[int, int],
) -> tuple[Array, Array]:
    """The members' beliefs [candidates, members] and memory [tracks, members, length]."""
    members, length = shape
    memory = np.zeros((len(tracks), members, length), dtype=np.float32)
    by_member = np.empty((len(layout.candidates), members), dtype=np.float32)
    for row, (track, own) in enumerate(zip(tracks, layout.columns, strict=True)):
        mean = by_member[own.start : own.stop] = _spread(layout, own, beliefs[row])[:, None]
        # A state is untrusted, and a track without a usable entry starts anew.
        with suppress(KeyError, TypeError, ValueError):
            levels, *values = entries[track.name]
            numbers = np.frombuffer(bytes.fromhex(levels), np.uint8) / np.float32(255)
            numbers = numbers.reshape(length + len(values) + 1, members)
            by_value = dict(zip([*values, OTHER], numbers[length:] ** 2, strict=True))
            spread = _spread(layout, own, by_value)
            if np.abs(spread.mean(axis=1, keepdims=True) - mean).max() < _TOLERANCE:
                by_member[own.start : own.stop], memory[row] = spread, numbers[:length].T
    return by_member, memory


def _spread(layout: Layout, own: range, belief: Mapping[str, Any]) -> Array:
    """Each candidate's probability. The mass of "<other>" is even over the values omitted."""
    values = [layout.candidates[column][1] for column in own[:-1]]
    omitted = layout.counts.item(own[-1]) + sum(value not in belief for value in values)
    share = belief.get(OTHER, 0.0) / max(omitted, 1)
    return np.array([*(belief.get(value, share) for value in values), share], dtype=np.float32)
