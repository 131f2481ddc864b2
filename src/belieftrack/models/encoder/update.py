"""The belief update: b' = p(keep) b + the mass of every other operation on its value."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from belieftrack.beliefs import LEAST_CHANGE, Belief
from belieftrack.models.encoder import echo
from belieftrack.models.encoder.context import Named
from belieftrack.models.encoder.reading import Reading, log_sum_exp, sigmoid, softmax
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
    for reading in readings:
        view = reading.situation.view
        doubted = reading.otherwise.doubted if reading.otherwise else {}
        for row, slot in enumerate(view.slots):
            before = beliefs[slot.name]
            is_special = (
                slot.multiple or slot.name in doubted or heeds_echo(slot, before, calibration)
            )
            if not is_special and _is_idle(reading, row, calibration):
                continue
            if slot.name not in slots:
                slots[slot.name] = _SlotUpdate(slot, row, before, calibration)
            slots[slot.name].mix_in(reading)
        for name, logit in zip(view.requests, reading.requests, strict=True):
            asked[name] += reading.score * sigmoid(logit / calibration.request_temperature)
        named = reading.named_by_system() if named is None else named
    return Update(
        beliefs={name: slot.belief for name, slot in slots.items()},
        requests=asked,
        mentions={name: slot.mentions for name, slot in slots.items()},
        named=named or {},
    )


def _operations(reading: Reading, row: int, calibration: Calibration) -> list[float]:
    keep, dontcare, clear = reading.operations[row]
    return [keep, dontcare + calibration.dontcare_bias, clear]


def _is_idle(reading: Reading, row: int, calibration: Calibration) -> bool:
    """Whether a slot is certain to stay as it is, which spares finding its choices."""
    keep, *others = *_operations(reading, row, calibration), reading.most_taken[row]
    temperature = calibration.goal_temperature
    return sum([math.exp(min(logit - keep, 0) / temperature) for logit in others]) < LEAST_CHANGE


def heeds_echo(slot: Slot, belief: Belief, calibration: Calibration) -> bool:
    """Whether the system's words could change a belief."""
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
        otherwise = reading.otherwise
        if self._slot.multiple:
            after = self._update_list(reading)
        elif otherwise and (doubted := otherwise.doubted.get(self._slot.name)):
            after = self._update_both_ways(reading, otherwise.reading, doubted)
        else:
            after = self._update_single(reading, self._echoed(reading))
        for value, probability in after.items():
            self.belief[value] += reading.score * (probability - self._before.get(value, 0.0))

    def _echoed(self, reading: Reading) -> Belief:
        columns, values = reading.features.candidates.of(self._row)
        if not values or not heeds_echo(self._slot, self._before, self._calibration):
            return self._before
        echoes, weight = reading.outputs.echoes[columns], self._calibration.echo_weight
        return echo.reweighed(self._before, values, echoes, weight)

    def _update_both_ways(self, first: Reading, second: Reading, doubted: str) -> Belief:
        after: Belief = defaultdict(float)
        before = self._echoed(first)
        chance = before.get(doubted, 0.0)
        for reading in (first, second):
            is_held = doubted in reading.situation.held[self._slot.name]
            part = {value: p for value, p in before.items() if (value == doubted) == is_held}
            share = chance if is_held else 1 - chance
            for value, p in self._update_single(reading, part, share).items():
                after[value] += p
        return after

    def _update_single(self, reading: Reading, before: Belief, share: float = 1.0) -> Belief:
        """Update `before`, which with its part of "not given" is this share of the belief."""
        _, logits, columns, _ = reading.choices(self._row)
        # "A new value" is tempered as one operation, or a longer list would draw more mass.
        operations = [*_operations(reading, self._row, self._calibration), log_sum_exp(logits)]
        keep, dontcare, _, take = softmax(operations, self._temperature)
        if keep > 1 - LEAST_CHANGE:
            return before
        after = defaultdict(float, {value: keep * p for value, p in before.items()})
        after[DONTCARE] += share * dontcare
        if taken := share * take:
            best = logits.index(max(logits))
            is_implied = best < len(columns) and not reading.features.user_says(columns[best])
            shares = softmax(logits, self._temperature * (_PARAPHRASE_DOUBT if is_implied else 1))
            least = _LEAST_NAMED / taken
            likely = {index: taken * p for index, p in enumerate(shares) if p >= least}
            after[OTHER] += taken - sum(likely.values())
            for value, probability in self._named(reading, likely):
                after[value] += probability
        return after

    def _update_list(self, reading: Reading) -> Belief:
        choices = reading.choices(self._row)
        operations = _operations(reading, self._row, self._calibration)
        keep, dontcare, _ = softmax(operations, self._temperature)
        after = dict(self._before)
        if keep <= 1 - LEAST_CHANGE:
            after = {value: keep * p for value, p in after.items()}
            after[DONTCARE] = after.get(DONTCARE, 0.0) + dontcare

        removals = reading.outputs.removals.take(choices.columns).tolist()
        for index, probability in self._likely(removals).items():
            if (value := self._spelled(choices.values[index])) in after:
                after[value] *= 1 - probability
        for value, probability in self._named(reading, self._likely(choices.logits)):
            after[value] = probability + (1 - probability) * after.get(value, 0.0)
            after[DONTCARE] = (1 - probability) * after.get(DONTCARE, 0.0)
        return after

    def _likely(self, logits: list[float]) -> dict[int, float]:
        """By index, the independent changes that are likely enough to count."""
        chances = (sigmoid(logit / self._temperature) for logit in logits)
        return {index: chance for index, chance in enumerate(chances) if chance >= LEAST_CHANGE}

    def _named(self, reading: Reading, chances: dict[int, float]) -> list[tuple[str, float]]:
        """Turn choices into values, and note the words that they came from."""
        choices, named = reading.choices(self._row), []
        for index, probability in chances.items():
            value, weight = self._spelled(choices.values[index]), reading.score * probability
            named.append((value, probability))
            is_best = probability > _LEAST_QUOTED and weight > self._mention_weights.get(value, 0)
            if is_best and (words := reading.mention(choices, index)):
                self._mention_weights[value], self.mentions[value] = weight, words
        return named

    def _spelled(self, value: str) -> str:
        return self._spellings.setdefault(fold(value), value)
