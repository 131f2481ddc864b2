"""The `nbt` model as the training loop sees it, and its export."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor

from belieftrack.beliefs import Held
from belieftrack.choices import Update
from belieftrack.models.folder import member_file
from belieftrack.models.nbt.candidates import LISTED, REQUESTED, UNSET, Candidates
from belieftrack.models.nbt.model import CANDIDATES_FILE, NETWORK_FILE, NbtConfig
from belieftrack.models.nbt.network import Network
from belieftrack.models.runtime import Array
from belieftrack.models.words import lower_words
from belieftrack.training.examples import Example
from belieftrack.training.export import WEIGHTS_FILE, exported_int8, save_weights
from belieftrack.training.variation import Variation

_POSITIVE_WEIGHT = 10  # under the rule; the authors oversample these rare pairs instead
_TINY = 1e-12
# These layers' inputs are all positive, so at the full rate one step can saturate their units.
_RATE_SHARES = {"decoding": 0.25, "context": 0.25}
_SCALAR_RATE_SHARE = 5  # the few scalars have much further to go than other weights


class NbtLearner:
    """A network being trained for a schema."""

    def __init__(
        self,
        config: NbtConfig,
        candidates: Candidates,
        examples: Sequence[Example],
        learning_rate: float,
        variation: Variation,
    ) -> None:
        self._config, self._candidates = config, candidates
        self._learning_rate, self._variation = learning_rate, variation
        self._always_given = [
            slot.name for slot in candidates.slots if all(slot.name in e.after for e in examples)
        ]
        numbers = {slot: number for number, (slot, _) in enumerate(config.matrix_pairs)}
        slots = [numbers[slot] for slot, _ in config.matrix_pairs]
        self.network = Network(candidates.lexicon.width, config.utterance, config.update, slots)
        self._constants = {
            "slots": candidates.slot_vectors,
            "values": candidates.value_vectors,
            "owners": candidates.owners,
            "roles": candidates.roles,
            "known": config.matrix_rows(candidates),
        }

    def parameter_groups(self) -> list[dict[str, Any]]:
        """Each part at its own rate; none of the update's weights decay."""
        groups = []
        for name, weight in self.network.named_parameters():
            part = name.partition(".")[0]
            share = _RATE_SHARES.get(part, 1.0) if weight.dim() else _SCALAR_RATE_SHARE
            groups.append({"params": [weight], "lr": share * self._learning_rate})
            groups[-1] |= {"weight_decay": 0} if part == "update" else {}
        return groups

    def length(self, example: Example) -> int:
        """Padding costs little here, and batches of one length would all be about one thing."""
        return len(example.turn.heard()[0].text) // 40

    def losses(self, examples: Sequence[Example], random: Random | None) -> Tensor:
        """Each example's loss. With `random`, the examples are varied first."""
        if random:
            examples = [self._variation(e, self._candidates.schema, random) for e in examples]
            examples = [self._with_slots_unset(example, random) for example in examples]
        device = next(self.network.parameters()).device
        batch = {**self._constants, **self._batch(examples)}
        given = {name: torch.from_numpy(array).to(device) for name, array in batch.items()}
        roles, before, after = given["roles"], given["before"], given["after"]
        encoded = self.network.candidate(given["slots"], given["values"], roles)
        utterances = given["vectors"], given["words"]
        logits = self.network.logits(*utterances, encoded, given["values"], given["gates"])
        with torch.autocast(device.type, enabled=False):
            beliefs = self.network.update(logits, before, given["owners"], roles, given["known"])

        counted = (roles != REQUESTED) | given["has_requests"][:, None]
        is_binary = (roles == LISTED) | (roles == REQUESTED)
        if self._config.update == Update.rule:
            # Its labels are turn-level. A state cannot say whether a held value was repeated.
            counted = counted & (roles != UNSET) & (before * after == 0)
            counted = counted * (1 + (_POSITIVE_WEIGHT - 1) * after * (roles != REQUESTED))
            is_binary = torch.ones_like(is_binary)
        of_gold: Tensor = beliefs.where(after > 0, (1 - beliefs).where(is_binary, 1))
        return -((of_gold.clamp(min=0) + _TINY).log() * counted).sum(dim=1)

    def export(self, path: Path, member: int) -> None:
        """Write the network into a folder, in int8 for tracking and in floats for training."""
        save_weights(self.network, path / member_file(WEIGHTS_FILE, member))
        constants, sizes = self._constants, {"C": 7, "T": 5}
        names = {name: constants[name] for name in ("slots", "values", "roles")}
        axes = {"slots": "C.", "values": "C.", "vectors": "T.", "words": "T", "candidates": "C."}
        axes |= {"gates": "C.", "belief": "C", "owners": "C", "roles": "C", "known": "C"}
        file = path / member_file(CANDIDATES_FILE, member)
        file.write_bytes(exported_int8(self.network.candidate, names, axes, sizes, ["encoded"]))
        inputs = {
            "vectors": constants["values"],
            "words": constants["owners"],
            "candidates": np.zeros((1, self.network.decoding.in_features), np.float32),
            "values": constants["values"],
            "gates": self._candidates.gates([]),
            "belief": self._candidates.spread({}),
            **{name: constants[name] for name in ("owners", "roles", "known")},
        }
        file = path / member_file(NETWORK_FILE, member)
        file.write_bytes(exported_int8(self.network, inputs, axes, sizes, ["after"]))

    def _with_slots_unset(self, example: Example, random: Random) -> Example:
        """Where every dialogue opens by giving a slot, the update would never leave it unset."""
        before, after = dict(example.before), dict(example.after)
        for name in self._always_given:
            if name in before and before[name] == after.get(name) and random.random() < 0.25:
                del before[name], after[name]
        return Example(example.turn, before, after)

    def _batch(self, examples: Sequence[Example]) -> dict[str, Array]:
        candidates = self._candidates
        utterances = [lower_words(example.turn.heard()[0].text) for example in examples]
        rows = {
            w: i for i, w in enumerate(dict.fromkeys(w for u in utterances for w in u), start=1)
        }
        words = np.zeros((len(examples), max(1, *map(len, utterances))), dtype=np.int64)
        before, after = np.zeros((2, len(examples), len(candidates.pairs)), dtype=np.float32)
        for index, (example, utterance) in enumerate(zip(examples, utterances, strict=True)):
            words[index, : len(utterance)] = [rows[word] for word in utterance]
            before[index, self._columns(example.before)] = 1
            after[index, self._columns({**example.after, "": example.turn.requests or ()})] = 1
        return {
            "vectors": candidates.lexicon.vectors(list(rows)),
            "words": words,
            "gates": np.array([candidates.gates(example.turn.acts) for example in examples]),
            "before": before,
            "after": after,
            "has_requests": np.array([example.turn.requests is not None for example in examples]),
        }

    def _columns(self, held: Held) -> list[int]:
        """An open slot's value that training never saw has no column, so it counts as not given."""
        column, columns = self._candidates.column, []
        for name, values in held.items():
            columns += [found for value in values if (found := column(name, value)) is not None]
        for slot in self._candidates.slots:
            own = self._candidates.ranges[slot.name]
            if not slot.multiple and not any(own.start <= found < own.stop for found in columns):
                columns.append(own.stop - 1)
        return columns
