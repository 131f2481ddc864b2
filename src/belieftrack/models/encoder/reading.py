"""The network's outputs for one hypothesis, turned back into values and the words behind them."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from belieftrack.beliefs import LEAST_CHANGE
from belieftrack.models.encoder.context import Named
from belieftrack.models.encoder.features import KEEP, Features, Outputs
from belieftrack.models.encoder.situation import Situation
from belieftrack.models.encoder.vocabulary import NO_WORD
from belieftrack.models.matching import FUZZY, PART, matched_run
from belieftrack.models.runtime import Array
from belieftrack.spoken import with_day_part

_NEGLIGIBLE = 9.0  # a logit this far below the best is not worth turning into a value
_MOST_SPANS = 30


class Choices(NamedTuple):
    """The new values that a slot could take: its candidates, then spans and other slots' values."""

    values: list[str]
    logits: list[float]
    columns: Array  # of the candidates
    words: list[str]  # of the others


class Otherwise(NamedTuple):
    """The second reading of a `Supposition`."""

    doubted: dict[str, str]
    reading: Reading


class Reading:
    """What a network made of one hypothesis, which has this share (`score`) of the turn."""

    def __init__(
        self,
        text: str,
        score: float,
        situation: Situation,
        features: Features,
        outputs: Outputs,
        otherwise: Otherwise | None = None,
    ) -> None:
        self.text, self.score, self.otherwise = text, score, otherwise
        self.situation, self.features, self.outputs = situation, features, outputs
        # The logits that every turn looks at.
        slots = len(situation.view.slots)
        self.operations: list[list[float]] = outputs.operations.tolist()[:slots]
        self.requests: list[float] = outputs.requests.tolist()[slots:]
        self.most_taken = self._most_taken()
        self.namings = self._namings()
        self._choices: dict[int, Choices] = {}

    def _most_taken(self) -> list[float]:
        """For each slot, a logit that all its new values together do not exceed."""
        features, outputs, view = self.features, self.outputs, self.situation.view
        owners = features.candidates.owners
        listed = _exp(outputs.candidates[: len(owners)])
        masses = np.bincount(owners, listed, len(view.slots)).astype(np.float64, copy=False)
        if len(features.spans):
            masses[view.span_rows] += _exp(outputs.spans[view.span_rows]).sum(axis=1)
        if self.situation.sources:
            masses += _exp(outputs.copies[: len(masses), : len(self.situation.sources)]).sum(axis=1)
        return [math.log(mass + 1e-30) for mass in masses.tolist()]

    def takes_unlisted(self) -> bool:
        """Whether a slot has a real chance of taking a value that the schema does not list."""
        view = self.situation.view
        own = [view.slot_rows[n] for n in self.situation.context.candidates if n in view.slot_rows]
        return any(
            self.most_taken[row] - (0 if view.slots[row].multiple else self.operations[row][KEEP])
            > math.log(LEAST_CHANGE)
            for row in (*view.span_rows, *own)
        )

    def choices(self, row: int) -> Choices:
        """A slot's possible new values. Words that are no value of its type are left out."""
        if row not in self._choices:
            self._choices[row] = self._find_choices(row)
        return self._choices[row]

    def _find_choices(self, row: int) -> Choices:
        features, outputs, situation = self.features, self.outputs, self.situation
        slot, (columns, listed) = situation.view.slots[row], features.candidates.of(row)
        others: list[tuple[str | None, float, str]] = []
        if len(features.spans) and (slot.is_open or slot.is_parsed):
            for span, logit in self._best_spans(outputs.spans[row]):
                meant = words = features.passage.quote(*span)
                if slot.type == "time":
                    meant = with_day_part(words, *features.passage.around(*span))
                others.append((situation.value(slot, meant), logit, words))
        copies = outputs.copies[row].tolist() if situation.sources else ()
        for source, logit in zip(situation.sources, copies, strict=True):
            if logit > self.most_taken[row] - _NEGLIGIBLE:
                others.append((situation.lent(slot, source), logit, ""))
        valid = [(value, logit, words) for value, logit, words in others if value]
        return Choices(
            listed + [value for value, _, _ in valid],
            outputs.candidates.take(columns).tolist() + [logit for _, logit, _ in valid],
            columns,
            [words for *_, words in valid],
        )

    def mention(self, choices: Choices, index: int) -> str:
        """The words that one of the choices came from, if any."""
        if index >= len(choices.columns):
            return choices.words[index - len(choices.columns)]
        column, passage = choices.columns[index], self.features.passage
        word = int(passage.word_of_token[self.outputs.origins[column]])
        if word == NO_WORD:
            return ""
        matches = self.features.candidate_matches[:, column]
        if word < passage.first_user_word and not matches[[FUZZY, PART], word].any():
            return ""  # the value came from an act, not from these words of the system's
        return passage.quote(*matched_run(matches, word))

    def _namings(self) -> dict[int, float]:
        """By row, the logit that the system's words name an unlisted value that no acts tell."""
        view = self.situation.view
        if self.situation.acts or not len(self.features.spans):
            return {}
        return {
            row: logit
            for row, logit in enumerate(self.outputs.namings.max(axis=1).tolist())
            if (
                view.slots[row].is_open
                if row < len(view.slots)
                else view.names[row] not in view.slot_rows
            )
        }

    def named_by_system(self) -> Named:
        """The values that `namings` finds."""
        names, quote = self.situation.view.names, self.features.passage.quote
        return {
            names[row]: [quote(*self._best_spans(self.outputs.namings[row])[0][0])]
            for row, logit in self.namings.items()
            if logit > 0
        }

    def _best_spans(self, logits: Array) -> list[tuple[list[int], float]]:
        near = np.flatnonzero(logits > logits.max() - _NEGLIGIBLE)
        best = near[np.argsort(-logits[near], kind="stable")[:_MOST_SPANS]]
        return list(zip(self.features.spans[best].tolist(), logits[best].tolist(), strict=True))


def _exp(logits: Array) -> Array:
    return np.exp(np.minimum(logits, 80))


# On a slot's few numbers, plain Python is faster than NumPy.
def softmax(logits: list[float], temperature: float = 1.0) -> list[float]:
    """The probabilities of exclusive choices."""
    largest, exp = max(logits), math.exp
    weights = [exp((logit - largest) / temperature) for logit in logits]
    total = sum(weights)
    return [weight / total for weight in weights]


def log_sum_exp(logits: list[float]) -> float:
    """The logit that any of these choices is made."""
    largest, exp = max(logits, default=-math.inf), math.exp
    return largest + math.log(sum([exp(logit - largest) for logit in logits]) or 1)


def sigmoid(logit: float) -> float:
    """In a form that cannot overflow."""
    return 0.5 + 0.5 * math.tanh(logit / 2)
