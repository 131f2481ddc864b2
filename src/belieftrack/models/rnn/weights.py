"""An ensemble's weights, in units: one that all goal slots share, and any that belong to one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from belieftrack.errors import ModelError
from belieftrack.models.folder import ModelFolder
from belieftrack.models.rnn.layout import HASH_MASK
from belieftrack.models.rnn.tagging import Track
from belieftrack.models.runtime import Array, quantised_rows

SHARED = "<shared>"

WEIGHTS_FILE = "weights.npz"


class RnnConfig(BaseModel):
    """This kind's part of a model folder's config."""

    units: list[str]  # SHARED, then the names of tracks
    seen_values: dict[str, list[str]]
    unspoken_values: dict[str, list[str]]


@dataclass(frozen=True)
class Weights:
    """The input layer as an int8 table with a row for each unit's features, and the other layers.

    A key is a unit's number above a feature's CRC-32, so a model holds no words of its data. A
    unit that began as a copy of the shared one keeps only the rows that it went on to train.
    """

    units: Sequence[str]
    parents: Array  # [units]: where to look for a row that a unit lacks
    keys: Array  # [rows], sorted
    table: Array  # [rows, members * width]
    scales: Array  # [rows, 1]
    layers: dict[str, Array]  # each [units, members, ...]

    @classmethod
    def quantised(
        cls,
        units: Sequence[str],
        parents: Array,
        keys: Array,
        table: Array,
        layers: dict[str, Array],
    ) -> Weights:
        """Build weights from a float table."""
        return cls(units, parents, keys, *quantised_rows(table), layers)

    @classmethod
    def load(cls, folder: ModelFolder, units: Sequence[str]) -> Weights:
        """Read what `save` wrote."""
        with np.load(folder.file(WEIGHTS_FILE)) as file:
            layers = dict(file)
        parents, keys, table, scales = map(layers.pop, ("parents", "keys", "table", "scales"))
        if len(units) != len(parents):
            raise ModelError(f"{folder.path}: its config does not fit its weights; copy it again.")
        return cls(units, parents, keys, table, scales, layers)

    def save(self, path: Path) -> None:
        """Write the weights into a folder."""
        arrays = {name: getattr(self, name) for name in ("parents", "keys", "table", "scales")}
        np.savez(path / WEIGHTS_FILE, allow_pickle=False, **arrays, **self.layers)

    @property
    def memory_shape(self) -> tuple[int, int]:
        """The number of members, and the length of each one's memory."""
        members, length = self.layers["from_memory"].shape[1:3]
        return members, length

    def rows(self, keys: Array) -> Array:
        """Each key's row, or -1 for a feature that is unknown."""
        own = find(self.keys, keys)
        return np.where(own < 0, find(self.keys, rekeyed(keys, self.parents)), own)

    def vectors(self, rows: Array) -> Array:
        """Look rows up."""
        return np.multiply(self.table[rows], self.scales[rows], dtype=np.float32)

    def joined(self, trained: Weights) -> Weights:
        """Put newly trained units in, in place of any of the same name."""
        units = list(dict.fromkeys([*self.units, *trained.units]))
        place = np.array([units.index(name) for name in trained.units])
        origin = units_of(self.units, units)
        kept = ~np.isin(self.keys >> 32, place)
        keys = np.concatenate([self.keys[kept], rekeyed(trained.keys, place)])
        order = keys.argsort()
        layers = {name: array[origin] for name, array in self.layers.items()}
        for name, array in layers.items():
            array[place] = trained.layers[name]
        table = np.concatenate([self.table[kept], trained.table])[order]
        scales = np.concatenate([self.scales[kept], trained.scales])[order]
        return Weights(units, self.parents[origin], keys[order], table, scales, layers)


def units_of(units: Sequence[str], names: Sequence[str]) -> Array:
    """For each name, the unit of that name, or else the shared one."""
    numbers = {name: number for number, name in enumerate(units)}
    return np.array([numbers.get(name, 0) for name in names], dtype=np.int64)


def units_of_tracks(units: Sequence[str], tracks: Sequence[Track]) -> Array:
    """The unit that each track is read with."""
    return units_of(units, [track.name for track in tracks])


def rekeyed(keys: Array, new_units: Array) -> Array:
    """The same features in other units."""
    moved: Array = new_units[keys >> 32] << 32 | keys & HASH_MASK
    return moved


def find(known: Array, keys: Array) -> Array:
    """Each key's place among sorted keys, or -1."""
    if not len(known):
        return np.full(len(keys), -1)
    places = known.searchsorted(keys).clip(max=len(known) - 1)
    return np.where(known[places] == keys, places, -1)
