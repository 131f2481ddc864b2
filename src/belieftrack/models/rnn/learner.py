"""One stage of the `rnn` model's training, by backpropagation through whole dialogues."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, embedding_bag

from belieftrack.models.rnn.batching import Batch, Example
from belieftrack.models.rnn.layout import Keyed, key_by_unit
from belieftrack.models.rnn.network import Layers, Wiring, by_track, first_layers, step, wire
from belieftrack.models.rnn.unrolling import Unrolled
from belieftrack.models.rnn.weights import Weights, find, rekeyed, units_of, units_of_tracks
from belieftrack.models.runtime import Array
from belieftrack.training.loop import Schedule

_TINY = 1e-6


@dataclass(frozen=True)
class Stage:
    """How one stage trains."""

    learning_rate: float
    epochs: int
    least_steps: int
    least_dialogues: int = 10  # a new feature gets weights if this many dialogues have it
    hidden: int = 64
    memory: int = 4

    def schedule(self, dialogues: int) -> Schedule:
        """Little data is taken in smaller batches, so that an epoch still has several steps."""
        return Schedule(
            default_epochs=self.epochs,
            least_steps=min(self.least_steps, 10 * dialogues),
            batch_size=min(max(dialogues // 16, 2), 32),
            weight_decay=0.0,
            averaging_interval=16,
            mixed_precision=False,
        )


class RnnLearner:
    """Some units being trained, from scratch or from `start`'s units of the same name or shared."""

    def __init__(
        self,
        units: Sequence[str],
        members: int,
        training: Sequence[Unrolled],
        validation: Sequence[Unrolled],
        stage: Stage,
        start: Weights | None,
    ) -> None:
        self._units, self._stage = units, stage
        dialogues = [*training, *validation]
        tracks = [units_of_tracks(units, dialogue.tracks) for dialogue in dialogues]
        keyed = [key_by_unit(d.layout, own) for d, own in zip(dialogues, tracks, strict=True)]
        distinct = [np.unique(each.keys) for each in keyed]
        keys, counts = np.unique(np.concatenate(distinct[: len(training)]), return_counts=True)
        self._keys = keys[counts >= min(stage.least_dialogues, 1 + len(training) // 50)]

        hidden, memory = stage.hidden, stage.memory
        if start:
            origins = units_of(start.units, units)
            own = rekeyed(start.keys, np.array([*map(self._number, start.units)]))
            present = np.unique(np.concatenate(distinct))
            inherited = present[start.rows(rekeyed(present, origins)) >= 0]
            self._keys = np.unique(np.concatenate([self._keys, inherited, own[own >= 0]]))
            hidden, memory = start.layers["output"].shape[-1], start.memory_shape[1]
        layers = first_layers(len(units), members, hidden, memory)._asdict()
        table = torch.zeros(len(self._keys), members * (hidden + memory))
        if start:
            layers = {name: torch.from_numpy(a[origins]) for name, a in start.layers.items()}
            rows = start.rows(rekeyed(self._keys, origins))
            table.numpy()[rows >= 0] = start.vectors(rows[rows >= 0])
        else:
            table.normal_(std=0.02)
        self.network = nn.ParameterDict({"table": table, **layers})

        examples = [
            Example(dialogue, own, _looked_up(each, self._keys))
            for dialogue, own, each in zip(dialogues, tracks, keyed, strict=True)
        ]
        self.training, self.validation = examples[: len(training)], examples[len(training) :]

    def _layers(self) -> Layers:
        return Layers(*(self.network[name] for name in Layers._fields))

    def _number(self, unit: str) -> int:
        return self._units.index(unit) if unit in self._units else -1

    def weights(self) -> Weights:
        """The units as they stand, each with only the rows trained here."""
        layers = {name: layer.numpy() for name, layer in self.network.state_dict().items()}
        table = layers.pop("table")
        return Weights.quantised(
            self._units, np.arange(len(self._units)), self._keys, table, layers
        )

    def parameter_groups(self) -> list[dict[str, Any]]:
        """All weights learn at one rate."""
        return [{"params": list(self.network.parameters()), "lr": self._stage.learning_rate}]

    def length(self, example: Example) -> int:
        """Dialogues of a batch are padded to the same number of turns."""
        return 3 * len(example.dialogue.gold)

    def losses(self, examples: Sequence[Example], random: Random | None) -> Tensor:
        """In training the members' losses, summed over turns; else the ensemble's, per turn."""
        batch = Batch(examples, self.network["table"].device)
        wiring = wire(self._layers(), batch.units, batch.owners, batch.counts, batch.is_list)
        beliefs = self._unroll(batch, wiring)
        if not random:
            beliefs = beliefs.mean(dim=-1, keepdim=True)

        gold, is_list = batch.gold[..., None], wiring.is_list[wiring.owners]  # [T, C, 1], [C, 1]
        each = gold * (beliefs + _TINY).log()
        each = each + is_list * (wiring.counts - gold) * (1 - beliefs * is_list + _TINY).log()
        by_slot = by_track(wiring._replace(counts=torch.ones_like(wiring.counts)), each)
        is_unset = by_track(wiring, gold) == 0
        none = (1 - by_track(wiring, beliefs)).clamp(min=0) + _TINY
        by_slot = by_slot + is_unset * (1 - wiring.is_list) * none.log()  # [T, S, M]
        totals = -(by_slot.mean(dim=-1) * batch.is_labelled).sum(dim=0)
        losses = totals.new_zeros(len(examples)).index_add(0, batch.dialogue_of_track, totals)
        return losses if random else losses / batch.lengths

    def _unroll(self, batch: Batch, wiring: Wiring) -> Tensor:
        """Each member's beliefs, [T, C, M]. Each is fed its own, never the gold state."""
        members, remembered = self.network["from_memory"].shape[1:3]
        table = embedding(batch.distinct_rows, self.network["table"], sparse=True)
        sums = embedding_bag(
            batch.rows, table, batch.offsets, mode="sum", per_sample_weights=batch.weights
        )
        turns = len(batch.understood)
        sums = sums.view(turns, -1, members, table.shape[1] // members)

        belief = sums.new_zeros(len(batch.owners), members)
        memory = sums.new_zeros(len(batch.units), members, remembered)
        beliefs = []
        for inputs, understood in zip(sums.unbind(), batch.understood, strict=True):
            own, values, lexical = inputs.split(batch.section_sizes)
            belief = belief * batch.persists
            track_inputs = own + lexical.index_select(0, batch.lexical_bags)
            new_belief, new_memory = step(wiring, track_inputs, values, belief, memory)
            belief = torch.lerp(belief, new_belief, understood[batch.owners, None])
            memory = torch.lerp(memory, new_memory, understood[:, None, None])
            beliefs.append(belief)
        return torch.stack(beliefs)


def _looked_up(features: Keyed, keys: Array) -> Keyed:
    """Put rows in place of keys, and drop the features that have none."""
    rows = find(keys, features.keys).astype(np.int32)
    entries = {name: getattr(features, name)[rows >= 0] for name in ("weights", "turns", "bags")}
    return replace(features, keys=rows[rows >= 0], **entries)
