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
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import KEEP, Features, Outputs
from belieftrack.models.matching import FUZZY, PART, matched_run
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE, OTHER, Slot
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
class Reading:
    """What the network made of one hypothesis."""

    score: float
    features: Features
    outputs: Outputs


@dataclass(frozen=True)
class Update:
    """The beliefs after a turn, its requests, and the words that gave values in it."""

    beliefs: dict[str, Belief]
    requests: dict[str, float]
    mentions: dict[str, dict[str, str]]


def apply_turn(
    catalogue: Catalogue,
    beliefs: Mapping[str, Belief],
    readings: Iterable[Reading],
    calibration: Calibration,
) -> Update:
    """Mix the hypotheses' updates by their scores. What was not understood changes nothing."""
    slots = {
        slot.name: _SlotUpdate(slot, row, beliefs[slot.name], calibration)
        for row, slot in enumerate(catalogue.slots)
    }
    asked = np.zeros(len(catalogue.requests))
    for reading in readings:
        for slot in slots.values():
            slot.mix_in(reading)
        logits = reading.outputs.requests[len(slots) :]
        asked += reading.score * _sigmoid(logits / calibration.request_temperature)
    return Update(
        beliefs={name: slot.belief for name, slot in slots.items()},
        requests=dict(zip(catalogue.requests, asked.tolist(), strict=True)),
        mentions={name: slot.mentions for name, slot in slots.items()},
    )


def takes_span(outputs: Outputs, rows: list[int]) -> bool:
    """Whether any of these open slots has a real chance of taking some of the turn's words."""
    against_keeping = outputs.spans[rows].max(axis=1) - outputs.operations[rows, KEEP]
    return bool(against_keeping.max() > math.log(LEAST_CHANGE))


class _SlotUpdate:
    """One slot's new belief. The columns it chooses from are its candidates, then the spans."""

    def __init__(self, slot: Slot, row: int, before: Belief, calibration: Calibration) -> None:
        self._slot, self._row, self._before = slot, row, before
        self._temperature, self._echo_weight = calibration.goal_temperature, calibration.echo_weight
        self._dontcare_bias = calibration.dontcare_bias
        # An open value keeps the spelling it first had.
        self._spellings = {fold(value): value for value in before} if slot.is_open else {}
        self._mention_weights: dict[str, float] = {}
        self.mentions: dict[str, str] = {}
        self.belief = defaultdict(float, before)

    def mix_in(self, reading: Reading) -> None:
        after = self._update_list(reading) if self._slot.multiple else self._update_single(reading)
        for value, probability in after.items():
            self.belief[value] += reading.score * (probability - self._before.get(value, 0.0))

    def _update_single(self, reading: Reading) -> Belief:
        columns, logits = self._columns(reading)
        before = self._before
        if self._echo_weight and not self._slot.is_open and echo.is_doubtful(before):
            values = [reading.features.candidates[column][1] for column in columns]
            echoes = reading.outputs.echoes[columns]
            before = echo.reweighed(before, values, echoes, self._echo_weight)

        # "A new value" is tempered as one operation, or a longer list would draw more mass.
        operations = [*self._operations(reading), _log_sum_exp(logits)]
        keep, dontcare, _, take = _softmax(operations, self._temperature)
        if keep > 1 - LEAST_CHANGE:
            return before
        after = defaultdict(float, {value: keep * p for value, p in before.items()})
        after[DONTCARE] += dontcare
        if take:
            is_spelt = self._slot.is_open or reading.features.user_says(columns[logits.argmax()])
            temperature = self._temperature * (1 if is_spelt else _PARAPHRASE_DOUBT)
            tempered = logits.astype(np.float64) / temperature
            new = take * np.exp(tempered - _log_sum_exp(tempered))
            after[OTHER] += float(new[new < _LEAST_NAMED].sum())
            for value, probability in self._named(reading, columns, new, _LEAST_NAMED):
                after[value] += probability
        return after

    def _update_list(self, reading: Reading) -> Belief:
        columns, logits = self._columns(reading)
        keep, dontcare, _ = _softmax(self._operations(reading), self._temperature)
        after = dict(self._before)
        if keep <= 1 - LEAST_CHANGE:
            after = {value: keep * p for value, p in after.items()}
            after[DONTCARE] = after.get(DONTCARE, 0.0) + dontcare

        listed = columns[columns < len(reading.features.candidates)]
        removals = _sigmoid(reading.outputs.removals[listed] / self._temperature)
        for index in np.flatnonzero(removals >= LEAST_CHANGE):
            if (value := self._value(reading, listed[index])) in after:
                after[value] *= 1 - float(removals[index])
        additions = _sigmoid(logits / self._temperature)
        for value, probability in self._named(reading, columns, additions, LEAST_CHANGE):
            after[value] = probability + (1 - probability) * after.get(value, 0.0)
            after[DONTCARE] = (1 - probability) * after.get(DONTCARE, 0.0)
        return after

    def _operations(self, reading: Reading) -> list[float]:
        keep, dontcare, clear = reading.outputs.operations[self._row].tolist()
        return [keep, dontcare + self._dontcare_bias, clear]

    def _columns(self, reading: Reading) -> tuple[Array, Array]:
        features, outputs = reading.features, reading.outputs
        count = len(features.candidates)
        columns = features.columns[self._row]
        logits = outputs.candidates[columns]
        if self._slot.is_open:
            columns = np.concatenate([columns, count + np.arange(len(features.spans))])
            logits = np.concatenate([logits, outputs.spans[self._row, : len(features.spans)]])
        return columns, logits

    def _named(
        self, reading: Reading, columns: Array, probabilities: Array, least: float
    ) -> list[tuple[str, float]]:
        named = []
        for index in np.flatnonzero(probabilities >= least):
            value, probability = self._value(reading, columns[index]), float(probabilities[index])
            named.append((value, probability))
            weight = reading.score * probability
            is_best = probability > _LEAST_QUOTED and weight > self._mention_weights.get(value, 0)
            if is_best and (words := _mention(reading, columns[index])):
                self._mention_weights[value], self.mentions[value] = weight, words
        return named

    def _value(self, reading: Reading, column: int) -> str:
        candidates = reading.features.candidates
        if not self._slot.is_open:
            return candidates[column][1]
        text = candidates[column][1] if column < len(candidates) else _mention(reading, column)
        return self._spellings.setdefault(fold(text), self._slot.resolve(text) or text)


def _mention(reading: Reading, column: int) -> str:
    features, passage = reading.features, reading.features.passage
    if column >= len(features.candidates):
        return passage.quote(*features.spans[column - len(features.candidates)])
    word = int(passage.word_of_token[reading.outputs.sources[column]])
    if word == len(passage.words):
        return ""
    matches = features.candidate_matches[:, column]
    if word < passage.first_user_word and not matches[[FUZZY, PART], word].any():
        return ""  # the value came from an act, not from these words of the system's
    return passage.quote(*matched_run(matches, word))


def _softmax(logits: list[float], temperature: float) -> list[float]:
    largest = max(logits)  # on a handful of numbers, plain Python is faster than NumPy
    weights = [math.exp((logit - largest) / temperature) for logit in logits]
    total = sum(weights)
    return [weight / total for weight in weights]


def _log_sum_exp(logits: Array) -> float:
    return float(np.logaddexp.reduce(logits))


def _sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(logits / 2, dtype=np.float64)
