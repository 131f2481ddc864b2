"""From gold states to targets. Users label states; the operations are worked out here."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import CLEAR, KEEP, SET_DONTCARE, Features
from belieftrack.models.runtime import Array
from belieftrack.models.words import words_of
from belieftrack.schema import DONTCARE, Slot
from belieftrack.training.examples import Example

# A logit's mark. Zero, which is also what pads a batch, means that it takes no part.
WRONG, RIGHT = 1, 2


def turn_targets(catalogue: Catalogue, example: Example, features: Features) -> dict[str, Array]:
    """Mark the logits that would lead from the state before to the state after."""
    queries, candidates, spans = (
        len(features.inputs[name]) for name in ("queries", "owners", "span_tokens")
    )
    shapes = {
        "operations": (queries, 3),
        "candidates": (queries, candidates),
        "spans": (queries, spans),
        "added_candidates": (candidates,),
        "added_spans": (queries, spans),
        "removals": (candidates,),
        "requests": (queries,),
    }
    marks = {name: np.zeros(shape, dtype=np.int8) for name, shape in shapes.items()}
    words = features.passage.words
    span_keys = dict(enumerate(" ".join(words[first : last + 1]) for first, last in features.spans))
    for row, slot in enumerate(catalogue.slots):
        _mark_slot(marks, row, slot, example, features, span_keys if slot.is_open else {})
    if example.turn.requests is not None:
        for name, row in catalogue.request_rows.items():
            marks["requests"][row] = _mark(name in example.turn.requests)
    return marks


def count_unexplained(catalogue: Catalogue, marks: Mapping[str, Array]) -> int:
    """How many slots `turn_targets` had to leave unmarked."""
    return int((marks["operations"][: len(catalogue.slots), KEEP] == 0).sum())


def _mark_slot(
    marks: Mapping[str, Array],
    row: int,
    slot: Slot,
    example: Example,
    features: Features,
    spans: Mapping[int, str],
) -> None:
    def key(value: str) -> str:
        return " ".join(words_of(value)) if slot.is_open else value

    before = set(map(key, example.before.get(slot.name, ())))
    after = set(map(key, example.after.get(slot.name, ())))
    own = {i: key(features.candidates[i][1]) for i in features.columns[row].tolist()}
    if after - before - {DONTCARE, *own.values(), *spans.values()}:
        return  # an open value that nobody said cannot be learned from this turn

    operations = marks["operations"][row]
    operations[KEEP] = _mark(before == after)
    operations[SET_DONTCARE] = _mark(DONTCARE in after)
    operations[CLEAR] = _mark(bool(before) and not after)
    if not slot.multiple:
        # Where the user repeats the value a slot has, both keeping and taking it are right. Not so
        # where only the system does: that would teach the network to take whatever it names.
        gold = [i for i, value in own.items() if value in after]
        taken = after if before != after or features.user_says(gold) else set()
        _mark_all(marks["candidates"][row], own, taken)
        user_start = features.passage.first_user_word
        for i, text in spans.items():
            may_take = before != after or features.spans[i][0] >= user_start
            marks["spans"][row, i] = _mark(text in after and may_take)
        return
    if DONTCARE not in after and (after or DONTCARE not in before):
        operations[KEEP] = RIGHT  # adding and removing values does the rest
    staying = before & after
    _mark_all(marks["added_candidates"], {i: v for i, v in own.items() if v not in staying}, after)
    _mark_all(
        marks["added_spans"][row], {i: v for i, v in spans.items() if v not in staying}, after
    )
    _mark_all(marks["removals"], {i: v for i, v in own.items() if v in before}, before - after)


class EchoTargets:
    """Marks the listed value, or the lack of one, that each slot had when the system spoke.

    Training adds each one's base rate to its logit. What the network has left to learn is a
    likelihood ratio, which suits any prior.
    """

    def __init__(self, catalogue: Catalogue, examples: Sequence[Example]) -> None:
        self._catalogue = catalogue
        self._rows = [i for i, s in enumerate(catalogue.slots) if not (s.is_open or s.multiple)]
        spoken = [example for example in examples if example.turn.system]
        counts = Counter((row, self._column(row, e)) for e in spoken for row in self._rows)
        self._marks = np.zeros((len(catalogue.query_vectors), 1 + len(catalogue.values)), np.int8)
        self._log_rates = np.zeros(self._marks.shape, dtype=np.float32)
        for row in self._rows:
            self._marks[row, [0, *1 + catalogue.columns[row]]] = WRONG
        for place, count in counts.items():
            self._log_rates[place] = math.log1p(count)

    def __call__(self, example: Example, features: Features) -> dict[str, Array]:
        marks = self._marks.copy()
        for row in self._rows:
            marks[row, self._column(row, example)] = RIGHT
        marks *= bool(example.turn.system)
        unlisted = (0, 0), (0, len(features.inputs["owners"]) - len(self._catalogue.values))
        return {
            "echoes": np.pad(marks, unlisted),
            "log_base_rates": np.pad(self._log_rates, unlisted),
        }

    def _column(self, row: int, example: Example) -> int:
        """0 for no listed value, else one more than the value's column."""
        held = example.before.get(self._catalogue.slots[row].name) or [""]
        return 1 + self._catalogue.value_columns.get((row, held[0]), -1)


def _mark(is_right: bool) -> int:
    return RIGHT if is_right else WRONG


def _mark_all(marks: Array, values: Mapping[int, str], right: set[str]) -> None:
    marks[list(values)] = [_mark(value in right) for value in values.values()]
