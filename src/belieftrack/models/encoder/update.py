"""The belief update: b' = p(keep) b + the mass of every other operation on its value."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from belieftrack.beliefs import LEAST_CHANGE, Belief
from belieftrack.models.encoder import echo
from belieftrack.models.encoder.context import Named
from belieftrack.models.encoder.reading import Choices, Reading
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE, OTHER, Schema, Slot
from belieftrack.validation import fold

_LEAST_NAMED = 5e-4  # a value less likely than this goes to "<other>"
_LEAST_QUOTED = 0.1
# The network memorises which value each paraphrase in its training data meant ("good value"),
# and so is surer of them than new speakers warrant.
_PARAPHRASE_DOUBT = 1.5


@dataclass(frozen=True)
class Calibration:
    """Corrections to the network's logits, fitted on validation data."""

    goal_temperature: Annotated[float, Field(ge=0.1, le=10)] = 1.0
    request_temperature: Annotated[float, Field(ge=0.1, le=10)] = 1.0
    echo_weight: Annotated[float, Field(ge=0, le=1)] = 0.0
    dontcare_bias: Annotated[float, Field(ge=-10, le=10)] = 0.0


@dataclass(frozen=True)
class Update:
    """The beliefs that a turn touched, its requests, and the words that gave values in it."""

    beliefs: dict[str, Belief]
    requests: dict[str, float]
    mentions: dict[str, dict[str, str]]
    named: Named  # by the system, in words


def apply_turn(
    schema: Schema,
    beliefs: Mapping[str, Belief],
    readings: Iterable[Reading],
    calibration: Calibration,
) -> Update:
    """Mix the hypotheses' updates by their scores. What was not understood changes nothing."""
    slots: dict[str, _SlotUpdate] = {}
    asked = dict.fromkeys(schema.requests, 0.0)
    named = None
    # With every other operation this far below keeping, a belief is certain to stay as it is.
    margin = calibration.goal_temperature * math.log(3 / LEAST_CHANGE)
    for reading in readings:
        view, operations = reading.situation.view, reading.outputs.operations.tolist()
        for row, slot in enumerate(view.slots):
            keep, dontcare, clear = operations[row]
            dontcare += calibration.dontcare_bias
            before = beliefs[slot.name]
            is_idle = keep - max(dontcare, clear, reading.most_taken[row]) > margin
            is_special = slot.multiple or slot.name in reading.doubted
            if is_idle and not (is_special or _heeds_echo(slot, before, calibration)):
                continue
            if slot.name not in slots:
                slots[slot.name] = _SlotUpdate(slot, row, before, calibration)
            slots[slot.name].mix_in(reading)
        logits = reading.outputs.requests[len(view.slots) :] / calibration.request_temperature
        for name, probability in zip(view.requests, _sigmoid(logits).tolist(), strict=True):
            asked[name] += reading.score * probability
        named = reading.named_by_system() if named is None else named
    return Update(
        beliefs={name: slot.belief for name, slot in slots.items()},
        requests=asked,
        mentions={name: slot.mentions for name, slot in slots.items()},
        named=named or {},
    )


def _heeds_echo(slot: Slot, belief: Belief, calibration: Calibration) -> bool:
    return bool(calibration.echo_weight) and not slot.is_open and echo.is_doubtful(belief)


class _SlotUpdate:
    """One slot's new belief."""

    def __init__(self, slot: Slot, row: int, before: Belief, calibration: Calibration) -> None:
        self._slot, self._row, self._before, self._calibration = slot, row, before, calibration
        self._temperature = calibration.goal_temperature
        # An open value keeps the spelling it first had.
        self._spellings = {fold(value): value for value in before}
        self._mention_weights: dict[str, float] = {}
        self.mentions: dict[str, str] = {}
        self.belief = defaultdict(float, before)

    def mix_in(self, reading: Reading) -> None:
        choices = reading.choices(self._row)
        if self._slot.multiple:
            after = self._update_list(reading, choices)
        elif reading.otherwise and (doubted := reading.doubted.get(self._slot.name)):
            after = self._update_both_ways(reading, reading.otherwise, doubted)
        else:
            after = self._update_single(reading, choices, self._echoed(reading, choices))
        for value, probability in after.items():
            self.belief[value] += reading.score * (probability - self._before.get(value, 0.0))

    def _echoed(self, reading: Reading, choices: Choices) -> Belief:
        values, _, columns, _ = choices
        if not len(columns) or not _heeds_echo(self._slot, self._before, self._calibration):
            return self._before
        echoes, weight = reading.outputs.echoes[columns], self._calibration.echo_weight
        return echo.reweighed(self._before, values[: len(columns)], echoes, weight)

    def _update_both_ways(self, first: Reading, second: Reading, doubted: str) -> Belief:
        after: Belief = defaultdict(float)
        before = self._echoed(first, first.choices(self._row))
        for reading in (first, second):
            is_held = doubted in reading.situation.held[self._slot.name]
            part = {value: p for value, p in before.items() if (value == doubted) == is_held}
            chance = before.get(doubted, 0.0)
            choices, share = reading.choices(self._row), chance if is_held else 1 - chance
            for value, p in self._update_single(reading, choices, part, share).items():
                after[value] += p
        return after

    def _update_single(
        self, reading: Reading, choices: Choices, before: Belief, share: float = 1.0
    ) -> Belief:
        """Update `before`, which with its part of "not given" is this share of the belief."""
        (_, logits, columns, _), operations = choices, self._operations(reading)
        # "A new value" is tempered as one operation, or a longer list would draw more mass.
        keep, dontcare, _, take = _softmax([*operations, _log_sum_exp(logits)], self._temperature)
        if keep > 1 - LEAST_CHANGE:
            return before
        after = defaultdict(float, {value: keep * p for value, p in before.items()})
        after[DONTCARE] += share * dontcare
        if take:
            best = logits.argmax()
            is_implied = best < len(columns) and not reading.features.user_says(columns[best])
            tempered = logits / (self._temperature * (_PARAPHRASE_DOUBT if is_implied else 1))
            new = share * take * np.exp(tempered - _log_sum_exp(tempered))
            after[OTHER] += float(new[new < _LEAST_NAMED].sum())
            for value, probability in self._named(reading, choices, new, _LEAST_NAMED):
                after[value] += probability
        return after

    def _update_list(self, reading: Reading, choices: Choices) -> Belief:
        keep, dontcare, _ = _softmax(self._operations(reading), self._temperature)
        after = dict(self._before)
        if keep <= 1 - LEAST_CHANGE:
            after = {value: keep * p for value, p in after.items()}
            after[DONTCARE] = after.get(DONTCARE, 0.0) + dontcare

        removals = _sigmoid(reading.outputs.removals[choices.columns] / self._temperature)
        for index in np.flatnonzero(removals >= LEAST_CHANGE):
            if (value := self._spelled(choices.values[index])) in after:
                after[value] *= 1 - float(removals[index])
        additions = _sigmoid(choices.logits / self._temperature)
        for value, probability in self._named(reading, choices, additions, LEAST_CHANGE):
            after[value] = probability + (1 - probability) * after.get(value, 0.0)
            after[DONTCARE] = (1 - probability) * after.get(DONTCARE, 0.0)
        return after

    def _operations(self, reading: Reading) -> list[float]:
        keep, dontcare, clear = reading.outputs.operations[self._row].tolist()
        return [keep, dontcare + self._calibration.dontcare_bias, clear]

    def _named(
        self, reading: Reading, choices: Choices, probabilities: Array, least: float
    ) -> list[tuple[str, float]]:
        named = []
        for index in np.flatnonzero(probabilities >= least).tolist():
            value, probability = self._spelled(choices.values[index]), float(probabilities[index])
            named.append((value, probability))
            weight = reading.score * probability
            is_best = probability > _LEAST_QUOTED and weight > self._mention_weights.get(value, 0)
            if is_best and (words := reading.mention(choices, index)):
                self._mention_weights[value], self.mentions[value] = weight, words
        return named

    def _spelled(self, value: str) -> str:
        return self._spellings.setdefault(fold(value), value)


def _softmax(logits: list[float], temperature: float) -> list[float]:
    largest = max(logits)  # on a handful of numbers, plain Python is faster than NumPy
    weights = [math.exp((logit - largest) / temperature) for logit in logits]
    total = sum(weights)
    return [weight / total for weight in weights]


def _log_sum_exp(logits: Array) -> float:
    return float(np.logaddexp.reduce(logits, initial=-np.inf))


def _sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(logits / 2, dtype=np.float64)
