"""Several dialogues as one step's tensors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from belieftrack.models.rnn.layout import Keyed
from belieftrack.models.rnn.tagging import REQUESTS
from belieftrack.models.rnn.unrolling import Unrolled
from belieftrack.models.runtime import Array


@dataclass(frozen=True)
class Example:
    """A dialogue whose features' keys are rows of the table being trained."""

    dialogue: Unrolled
    units: Array
    features: Keyed


class Batch:
    """Dialogues side by side, as if they were one with all their tracks and candidates."""

    def __init__(self, examples: Sequence[Example], device: torch.device) -> None:
        def joined(arrays: Sequence[Array]) -> Tensor:
            return torch.from_numpy(np.concatenate(arrays, axis=-1)).to(device)

        layouts = [example.dialogue.layout for example in examples]
        lengths = [len(layout.understood) for layout in layouts]
        turns = max(lengths)

        def over_time(arrays: Sequence[Array]) -> Tensor:
            padded = np.zeros((turns, sum(array.shape[1] for array in arrays)), dtype=np.float32)
            start = 0
            for array in arrays:
                padded[: len(array), start : (start := start + array.shape[1])] = array
            return joined([padded])

        # A turn's bags come in three sections: tracks, candidates and lexical copies.
        sizes = np.array([(len(e.units), len(e.dialogue.layout.owners), 0) for e in examples])
        sizes[:, 2] = [example.features.bag_count for example in examples] - sizes.sum(axis=1)
        firsts = sizes.cumsum(axis=0) - sizes
        self.section_sizes: list[int] = sizes.sum(axis=0).tolist()
        shifts = firsts + np.cumsum([0, *self.section_sizes[:2]]) - (sizes.cumsum(axis=1) - sizes)
        per_turn = sum(self.section_sizes)
        bags = np.concatenate(
            [
                e.features.turns * per_turn + e.features.bags + shift.repeat(size)[e.features.bags]
                for e, shift, size in zip(examples, shifts, sizes, strict=True)
            ]
        )
        order = bags.argsort(kind="stable")
        self.offsets = joined([bags[order].searchsorted(np.arange(turns * per_turn))])
        rows = joined([example.features.keys for example in examples])[order]
        self.distinct_rows, self.rows = rows.long().unique(return_inverse=True)
        self.weights = joined([example.features.weights for example in examples])[order]
        self.lexical_bags = joined(
            [
                e.features.lexical_bags - size[:2].sum() + first[2]
                for e, size, first in zip(examples, sizes, firsts, strict=True)
            ]
        )

        self.units = joined([example.units for example in examples])
        self.owners = joined(
            [e.owners + first for e, first in zip(layouts, firsts[:, 0], strict=True)]
        )
        self.counts = joined([layout.counts for layout in layouts])
        self.is_list = joined([layout.is_list for layout in layouts])
        persists = [track.name != REQUESTS for e in examples for track in e.dialogue.tracks]
        self.persists = joined([np.array(persists, dtype=np.float32)])[self.owners, None]
        self.dialogue_of_track = joined([np.arange(len(examples)).repeat(sizes[:, 0])])
        self.lengths = joined([np.array(lengths)])
        self.understood = over_time([e.understood[:, None] for e in layouts])[
            :, self.dialogue_of_track
        ]
        self.gold = over_time([example.dialogue.gold for example in examples])
        self.is_labelled = over_time([example.dialogue.is_labelled for example in examples])
