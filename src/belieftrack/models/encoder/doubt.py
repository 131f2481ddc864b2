"""How sure a reading is. The skimmer's stands only if it leaves next to no doubt."""

import math
from collections import defaultdict
from collections.abc import Iterator

from belieftrack.models.encoder.reading import Reading, sigmoid, softmax
from belieftrack.schema import DONTCARE

_PLAIN = 7.0  # a logit this far from the decision adds no doubt worth working out


def doubt(reading: Reading, enough: float = math.inf) -> float:
    """How many of the turn's decisions the reading expects to get wrong, counted up to `enough`."""
    total = 0.0
    for part in _doubts(reading):
        if (total := total + part) >= enough:
            break
    return total


def _doubts(reading: Reading) -> Iterator[float]:
    view = reading.situation.view
    yield _of_each(reading.requests)
    for row, (keep, *others) in enumerate(reading.operations):
        if view.slots[row].multiple:
            yield _of_list(reading, row)
        elif keep - max(*others, reading.most_taken[row]) < _PLAIN:
            yield _of_single(reading, row)
    yield _of_each(list(reading.namings.values()))
    if reading.otherwise:
        yield from _doubts(reading.otherwise.reading)


def _of_each(logits: list[float]) -> float:
    return sum(sigmoid(-abs(logit)) for logit in logits if abs(logit) < _PLAIN)


def _of_single(reading: Reading, row: int) -> float:
    """Operations that lead to the same value do not compete."""
    situation, (values, logits, _, _) = reading.situation, reading.choices(row)
    held = situation.held.get(situation.view.slots[row].name) or ("",)
    least = max(logits, default=0) - _PLAIN
    near = [index for index, logit in enumerate(logits) if logit > least]
    outcomes = [held[0], DONTCARE, "", *(values[index] for index in near)]
    chances = softmax(reading.operations[row] + [logits[index] for index in near])
    totals: dict[str, float] = defaultdict(float)
    for outcome, chance in zip(outcomes, chances, strict=True):
        totals[outcome.casefold()] += chance
    return 1 - max(totals.values())


def _of_list(reading: Reading, row: int) -> float:
    """A value that the list has can only be removed, and any other only added."""
    situation, (values, logits, columns, _) = reading.situation, reading.choices(row)
    held = situation.held.get(situation.view.slots[row].name, ())
    added = [logit for value, logit in zip(values, logits, strict=True) if value not in held]
    removals = zip(values, reading.outputs.removals.take(columns).tolist(), strict=False)
    removed = [logit for value, logit in removals if value in held]
    return 1 - max(softmax(reading.operations[row])) + _of_each(added + removed)
