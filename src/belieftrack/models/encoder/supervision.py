"""From gold states to a loss. Users label states; the operations are worked out here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from belieftrack.dialogue import Dialogue, Turn
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import CLEAR, KEEP, SET_DONTCARE, Features, Held
from belieftrack.models.encoder.passage import words_of
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE

# A target. Zero, which is also what pads a batch, means that the logit takes no part.
_WRONG, _RIGHT = 1, 2


@dataclass(frozen=True)
class Example:
    """A turn with the gold state before it and after it."""

    turn: Turn
    before: Held
    after: Held


def examples_of(dialogues: Sequence[Dialogue]) -> list[Example]:
    """Split dialogues with resolved labels into independent turns (teacher forcing)."""
    examples = []
    for dialogue in dialogues:
        before: Held = {}
        for turn in dialogue.turns:
            after = turn.state or {}
            if turn.heard():
                examples.append(Example(turn, before, after))
            before = after
    return examples


def targets(catalogue: Catalogue, example: Example, features: Features) -> dict[str, Array]:
    """Mark the logits that would lead from the state before to the state after."""
    inputs = features.inputs
    queries, candidates = len(inputs["queries"]), len(inputs["owners"])
    spans = len(inputs["span_tokens"])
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
    span_keys = [" ".join(words[first : last + 1]) for first, last in features.spans]

    for row, slot in enumerate(catalogue.slots):
        key = _open_key if slot.is_open else str
        before = {key(value) for value in example.before.get(slot.name, ())}
        after = {key(value) for value in example.after.get(slot.name, ())}
        own = {
            c: key(value) for c, (owner, value) in enumerate(features.candidates) if owner == row
        }
        texts = dict(enumerate(span_keys)) if slot.is_open else {}
        if after - before - {DONTCARE, *own.values(), *texts.values()}:
            continue  # an open value that nobody said cannot be learned from this turn

        # Where the user repeats the value a slot has, both keeping and taking it are right.
        operations = marks["operations"][row]
        operations[KEEP] = _mark(before == after)
        operations[SET_DONTCARE] = _mark(DONTCARE in after)
        operations[CLEAR] = _mark(bool(before) and not after)
        if not slot.multiple:
            _mark_all(marks["candidates"][row], own, after)
            _mark_all(marks["spans"][row], texts, after)
            continue
        if after and DONTCARE not in after:
            operations[KEEP] = _RIGHT
        staying = before & after
        _mark_all(marks["added_candidates"], _without(own, staying), after)
        _mark_all(marks["added_spans"][row], _without(texts, staying), after)
        held = {column: value for column, value in own.items() if value in before}
        _mark_all(marks["removals"], held, before - after)

    if example.turn.requests is not None:
        for name, row in catalogue.request_rows.items():
            marks["requests"][row] = _mark(name in example.turn.requests)
    return {f"target_{name}": array for name, array in marks.items()}


def count_skipped(marks: Mapping[str, Array], rows: Sequence[int]) -> int:
    """How many of these slots `targets` had to leave unmarked."""
    return int((marks["target_operations"][rows] == 0).all(axis=1).sum())


def losses(outputs: Sequence[Tensor], batch: Mapping[str, Tensor]) -> Tensor:
    """Each example's negative log-probability of its gold state and requests."""
    operations, requests, candidates, removals, spans, _ = outputs
    per_slot = candidates[:, None].expand(-1, operations.shape[1], -1)
    logits = torch.cat([operations, per_slot, spans], dim=-1).float()
    marks = torch.cat([batch[f"target_{n}"] for n in ("operations", "candidates", "spans")], dim=-1)

    def mass(included: Tensor) -> Tensor:
        return logits.masked_fill(~included, -1e4).logsumexp(dim=-1)

    total = (mass(marks > 0) - mass(marks == _RIGHT)).sum(dim=1)
    for name, binary in (
        ("requests", requests),
        ("added_candidates", candidates),
        ("added_spans", spans),
        ("removals", removals),
    ):
        marks = batch[f"target_{name}"]
        each = binary_cross_entropy_with_logits(
            binary.float(), (marks == _RIGHT).float(), reduction="none"
        )
        total = total + (each * (marks > 0)).flatten(1).sum(dim=1)
    return total


def _open_key(value: str) -> str:
    return " ".join(words_of(value))


def _mark(is_right: bool) -> int:
    return _RIGHT if is_right else _WRONG


def _mark_all(marks: Array, values: Mapping[int, str], right: set[str]) -> None:
    marks[list(values)] = [_mark(value in right) for value in values.values()]


def _without(values: Mapping[int, str], left_out: set[str]) -> dict[int, str]:
    return {column: value for column, value in values.items() if value not in left_out}
