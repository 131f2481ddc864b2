"""Turns' features as sparse arrays, over the few values that can differ from the others.

The network treats all values alike, so those that no word or act has named have the same
features and the same belief. One candidate, with a count, stands for all of them. That is
exact, and makes a turn's cost independent of the length of a slot's list.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from belieftrack.models.rnn.features import Bag, TurnFeatures
from belieftrack.models.rnn.tagging import REQUESTS, Track
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE, OTHER

LEXICAL = -1  # the bag that all tracks share
HASH_MASK = 2**32 - 1

_MIXER = 0x5BD1E995  # odd, so that multiplying by it loses nothing of a hash


@dataclass(frozen=True)
class Layout:
    """One or more turns. The bags are numbered: the tracks, then the candidates."""

    candidates: list[tuple[int, str]]  # track and value; OTHER stands for the rest
    columns: list[range]  # by track: its candidates, with the rest last
    owners: Array  # [candidates]
    counts: Array  # [candidates]
    is_list: Array  # [tracks]
    understood: Array  # [turns]
    # One entry for each feature that is present:
    hashes: Array
    weights: Array
    turns: Array
    bags: Array


def lay_out(
    tracks: Sequence[Track], turns: Sequence[TurnFeatures], held: Iterable[tuple[int, str]] = ()
) -> Layout:
    """Lay turns out. `held` are values that earlier turns have set apart from the rest."""
    named: list[set[str]] = [set(track.always) for track in tracks]
    for row, value in (*held, *(key for turn in turns for key in turn.by_value)):
        named[row].add(value)
    candidates: list[tuple[int, str]] = []
    counts, by_track = [], []
    for row, (track, values) in enumerate(zip(tracks, named, strict=True)):
        by_track.append(range(len(candidates), len(candidates) + len(values) + 1))
        candidates += [(row, value) for value in [*sorted(values), OTHER]]
        unnamed = len(track.values) - sum(value in track.values for value in values)
        counts += [1] * len(values) + [unnamed + track.is_open]
    columns = {candidate: len(tracks) + i for i, candidate in enumerate(candidates)}

    constant = {"slot list": 1.0}
    lists = {row: constant for row, t in enumerate(tracks) if t.is_list and t.name != REQUESTS}
    identities = [
        (row, _hashed([_identity(track, value) for value in track.always]))
        for row, track in enumerate(tracks)
    ]
    hashes, weights, places = [], [], []
    for index, turn in enumerate(turns):
        by_value = {columns[candidate]: bag for candidate, bag in turn.by_value.items()}
        parts: list[Mapping[int, Bag]] = [{LEXICAL: turn.lexical}, turn.by_slot, by_value, lists]
        bags = [item for part in parts for item in part.items()]
        hashes.append(_hashed([name for _, bag in bags for name in bag]))
        weights += [weight for _, bag in bags for weight in bag.values()]
        places += [(index, number, len(bag)) for number, bag in bags]

        # A value that no word names is told by its own copy of the turn's short n-grams.
        cue_hashes, cue_weights = _hashed(turn.cues), list(turn.cues.values())
        for row, own in identities:
            tagged = turn.by_slot.get(row, {})
            crossed = np.concatenate([cue_hashes, _hashed(tagged)]) if tagged else cue_hashes
            hashes.append(((crossed * _MIXER + own[:, None]) & HASH_MASK).ravel())
            weights += [*cue_weights, *tagged.values()] * len(own)
            places += [(index, columns[row, value], len(crossed)) for value in tracks[row].always]
    turn_of, bag_of, sizes = np.array(places, dtype=np.int32).T
    return Layout(
        candidates,
        by_track,
        owners=np.array([row for row, _ in candidates], dtype=np.int64),
        counts=np.array(counts, dtype=np.float32),
        is_list=np.array([track.is_list for track in tracks], dtype=np.float32),
        understood=np.array([turn.understood for turn in turns], dtype=np.float32),
        hashes=np.concatenate(hashes).astype(np.uint32),
        weights=np.array(weights, dtype=np.float32),
        turns=turn_of.repeat(sizes),
        bags=bag_of.repeat(sizes),
    )


def _identity(track: Track, value: str) -> str:
    # What these three mean is the same in every slot.
    return value if value in (DONTCARE, "true", "false") else f"{track.name} {value}"


def _hashed(names: Iterable[str]) -> Array:
    return np.array([crc32(name.encode(errors="replace")) for name in names], dtype=np.int64)


@dataclass(frozen=True)
class Keyed:
    """A layout's features, each keyed by the unit (the set of weights) that reads it.

    The lexical bag is repeated for each distinct unit; these copies are numbered last.
    """

    keys: Array
    weights: Array
    turns: Array
    bags: Array
    lexical_bags: Array  # [tracks]
    bag_count: int


def key_by_unit(layout: Layout, units: Array) -> Keyed:
    """Give each feature its key, given each track's unit."""
    distinct, copy_of_track = np.unique(units, return_inverse=True)
    unit_of_bag = np.concatenate([units, units[layout.owners], distinct])
    first_copy = len(unit_of_bag) - len(distinct)
    lexical, own = np.flatnonzero(layout.bags == LEXICAL), np.flatnonzero(layout.bags != LEXICAL)
    entries = np.concatenate([own, np.tile(lexical, len(distinct))])
    copies = np.arange(first_copy, len(unit_of_bag), dtype=np.int32).repeat(len(lexical))
    bags = np.concatenate([layout.bags[own], copies])
    return Keyed(
        keys=unit_of_bag[bags] << 32 | layout.hashes[entries],
        weights=layout.weights[entries],
        turns=layout.turns[entries],
        bags=bags,
        lexical_bags=first_copy + copy_of_track,
        bag_count=len(unit_of_bag),
    )
