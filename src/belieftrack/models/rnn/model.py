"""The `rnn` model at run time: ONNX Runtime and NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from belieftrack.beliefs import Belief, Prior
from belieftrack.dialogue import Turn
from belieftrack.models import refuse_candidates
from belieftrack.models.folder import ModelFolder
from belieftrack.models.rnn.doubt import CEILINGS, capped
from belieftrack.models.rnn.features import Featuriser
from belieftrack.models.rnn.layout import Layout, key_by_unit, lay_out
from belieftrack.models.rnn.memory import recalled, stored
from belieftrack.models.rnn.tagging import REQUESTS, tracks_of
from belieftrack.models.rnn.weights import WEIGHTS_FILE, RnnConfig, Weights, units_of_tracks
from belieftrack.models.runtime import Array, Graph, open_graph
from belieftrack.schema import OTHER, Schema
from belieftrack.state import State

NETWORK_FILE = "network.onnx"

_FEW_VALUES = 10  # where no more than these go unnamed, a belief lists each of them


@dataclass(frozen=True)
class RnnModel:
    """An exported ensemble bound to a schema."""

    folder: ModelFolder
    featurise: Featuriser
    weights: Weights
    units: Array  # by track
    network: Graph
    signature: str  # a memory means something only to the model that wrote it

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""
        return self.featurise.schema

    def rebound(self, schema: Schema) -> "RnnModel":
        """The same model with another schema."""
        return load(self.folder, schema)

    def steps(self, turns: Sequence[tuple[State, Turn]]) -> list[State]:
        """The state after each turn."""
        return [self._step(state, turn) for state, turn in turns]

    def _step(self, state: State, turn: Turn) -> State:
        refuse_candidates(turn)
        tracks, prior = self.featurise.tracks, Prior.of(state, self.schema)
        beliefs = [prior.beliefs.get(track.name, {}) for track in tracks]
        features = self.featurise(turn)
        if not features.understood:
            requests = dict.fromkeys(self.schema.requests, 0.0)
            return prior.followed_by(prior.beliefs, requests, {}, state.memory)
        held = [(row, value) for row, belief in enumerate(beliefs) for value in belief]
        layout = lay_out(tracks, [features], [each for each in held if each[1] != OTHER])
        entries, shape = state.memory.get(self.signature), self.weights.memory_shape
        before, memory = recalled(tracks, layout, beliefs, entries, shape)
        after, remembered = self.network(
            {"belief": before, "memory": memory, **self._inputs(layout)}
        )

        # What was not understood changes nothing.
        after = before + features.understood * (after - before)
        ceilings = capped(tracks, layout, features, after, state.memory.get(CEILINGS))
        memory += features.understood * (remembered - memory)
        gathered = self._gathered(layout, after.mean(axis=1))
        kept = {self.signature: stored(tracks, layout, after, memory), CEILINGS: ceilings}
        mentions: dict[str, dict[str, str]] = {}
        for (row, value), words in features.mentions.items():
            mentions.setdefault(tracks[row].name, {})[value] = words
        return prior.followed_by(gathered, gathered.get(REQUESTS, {}), mentions, kept)

    def _inputs(self, layout: Layout) -> dict[str, Array]:
        keyed = key_by_unit(layout, self.units)
        rows = self.weights.rows(keyed.keys)
        known = np.flatnonzero(rows >= 0)
        known = known[keyed.bags[known].argsort(kind="stable")]
        rows, bags = rows[known], keyed.bags[known]
        scales = keyed.weights[known] * self.weights.scales[rows, 0]
        sums = np.zeros((keyed.bag_count, self.weights.table.shape[1]), dtype=np.float32)
        ends = np.bincount(bags).cumsum().tolist()
        for bag, (start, end) in enumerate(zip([0, *ends], ends, strict=False)):
            if start < end:
                vectors = self.weights.table[rows[start:end]].astype(np.float32)
                np.einsum("i,ij->j", scales[start:end], vectors, out=sums[bag])
        by_member = sums.reshape(len(sums), self.weights.memory_shape[0], -1)
        tracks = len(self.units)
        return {
            **self.weights.layers,
            "units": self.units,
            "owners": layout.owners,
            "counts": layout.counts,
            "is_list": layout.is_list,
            "track_inputs": by_member[:tracks] + by_member[keyed.lexical_bags],
            "value_inputs": by_member[tracks : tracks + len(layout.owners)],
        }

    def _gathered(self, layout: Layout, probabilities: Array) -> dict[str, Belief]:
        tracks = self.featurise.tracks
        beliefs: dict[str, Belief] = {track.name: {} for track in tracks}
        columns = zip(
            layout.candidates, probabilities.tolist(), layout.counts.tolist(), strict=True
        )
        for (row, value), probability, count in columns:
            track, belief = tracks[row], beliefs[tracks[row].name]
            if value != OTHER:
                belief[value] = probability
            elif track.name == REQUESTS or (count <= _FEW_VALUES and not track.is_open):
                belief |= {rest: probability for rest in track.values if rest not in belief}
            elif not track.is_list:
                belief[OTHER] = probability * count
        return beliefs


def load(folder: ModelFolder, schema: Schema) -> RnnModel:
    """Open a folder and index the schema's values."""
    config = folder.settings(RnnConfig)
    tracks = tracks_of(schema, config.seen_values, config.unspoken_values)
    return RnnModel(
        folder,
        Featuriser(schema, tracks),
        Weights.load(folder, config.units),
        units_of_tracks(config.units, tracks),
        open_graph(folder.file(NETWORK_FILE)),
        f"rnn-{folder.checksum(WEIGHTS_FILE):08x}",
    )
