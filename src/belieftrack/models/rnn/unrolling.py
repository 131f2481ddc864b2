"""Whole dialogues as training examples, with their gold values among the candidates."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from belieftrack.dialogue import Dialogue, Turn
from belieftrack.models.listing import SeenValues
from belieftrack.models.rnn.features import Featuriser, TurnFeatures
from belieftrack.models.rnn.layout import Layout, lay_out
from belieftrack.models.rnn.tagging import REQUESTS, Track, tracks_of
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE, OTHER
from belieftrack.training.data import TrainingData

# A value is unspoken if it is often given without its words, as "moderate" is by "moderately"
# or an intent by anything. It then gets a feature of its own, as dontcare has.
_LEAST_UNSPOKEN_SHARE = 0.25
_LEAST_UNSPOKEN_PER_DIALOGUE = 0.02
_LEAST_UNSPOKEN_COUNT = 3


@dataclass(frozen=True)
class Unrolled:
    """A dialogue over time."""

    tracks: Sequence[Track]
    layout: Layout
    gold: Array  # [turns, candidates]: how many of the values that each stands for are gold
    is_labelled: Array  # [turns, tracks]


@dataclass(frozen=True)
class Domain:
    """One schema's examples."""

    training: list[Unrolled]
    validation: list[Unrolled]
    unspoken: dict[str, list[str]]


def unroll(data: TrainingData, seen: SeenValues, known_unspoken: SeenValues) -> Domain:
    """Describe a domain's dialogues."""
    featurise = Featuriser(data.schema, tracks_of(data.schema, seen, {}))
    dialogues = data.training + data.validation
    features = [[featurise(turn) for turn in dialogue.turns] for dialogue in dialogues]
    found = _unspoken(featurise.tracks, data.training, features)
    unspoken = {
        name: sorted({*known_unspoken.get(name, ()), *found.get(name, ())})
        for name in sorted({*known_unspoken, *found})
    }
    tracks = tracks_of(data.schema, seen, unspoken)
    examples = [_unrolled(tracks, *pair) for pair in zip(dialogues, features, strict=True)]
    return Domain(examples[: len(data.training)], examples[len(data.training) :], unspoken)


def _gold(track: Track, turn: Turn) -> list[str]:
    labels = turn.requests if track.name == REQUESTS else (turn.state or {}).get(track.name)
    return [track.spelled(value) for value in labels or ()]


def _unspoken(
    tracks: Sequence[Track], dialogues: Sequence[Dialogue], features: Sequence[list[TurnFeatures]]
) -> Mapping[str, list[str]]:
    given: Counter[tuple[int, str]] = Counter()
    untagged: Counter[tuple[int, str]] = Counter()
    for dialogue, described in zip(dialogues, features, strict=False):
        before: set[tuple[int, str]] = set()
        for turn, each in zip(dialogue.turns, described, strict=True):
            after = {(row, v) for row, track in enumerate(tracks) for v in _gold(track, turn)}
            given.update(after - before)
            untagged.update(after - before - each.by_value.keys())
            before = after
    least = max(_LEAST_UNSPOKEN_COUNT, _LEAST_UNSPOKEN_PER_DIALOGUE * len(dialogues))
    unspoken: dict[str, list[str]] = {}
    for (row, value), count in untagged.items():
        if count >= max(least, _LEAST_UNSPOKEN_SHARE * given[row, value]) and value != DONTCARE:
            unspoken.setdefault(tracks[row].name, []).append(value)
    return unspoken


def _unrolled(tracks: Sequence[Track], dialogue: Dialogue, turns: list[TurnFeatures]) -> Unrolled:
    layout = lay_out(tracks, turns)
    columns = {candidate: column for column, candidate in enumerate(layout.candidates)}
    gold = np.zeros((len(turns), len(columns)), dtype=np.float32)
    is_labelled = np.ones((len(turns), len(tracks)), dtype=np.float32)
    for index, turn in enumerate(dialogue.turns):
        for row, track in enumerate(tracks):
            for value in _gold(track, turn):
                gold[index, columns.get((row, value), columns[row, OTHER])] += 1
        if tracks[-1].name == REQUESTS and turn.requests is None:
            is_labelled[index, -1] = 0
    return Unrolled(tracks, layout, gold, is_labelled)
