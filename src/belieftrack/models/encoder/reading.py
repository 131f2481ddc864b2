"""The network's outputs for one hypothesis, turned back into values and the words behind them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from belieftrack.beliefs import LEAST_CHANGE
from belieftrack.models.encoder.context import Named
from belieftrack.models.encoder.features import KEEP, Features, Outputs
from belieftrack.models.encoder.situation import Situation
from belieftrack.models.matching import FUZZY, PART, matched_run
from belieftrack.models.runtime import Array
from belieftrack.spoken import with_day_part

_NEGLIGIBLE = 9.0  # a logit this far below the best is not worth turning into a value
_MOST_SPANS = 30


class Choices(NamedTuple):
    """The new values that a slot could take: its candidates, then spans and other slots' values."""

    values: list[str]
    logits: Array
    columns: Array  # of the candidates
    words: list[str]  # of the others


@dataclass(frozen=True)
class Reading:
    """What the network made of one hypothesis."""

    text: str
    score: float
    situation: Situation
    features: Features
    outputs: Outputs
    doubted: Mapping[str, str] = field(default_factory=dict)  # see `supposition`
    otherwise: Reading | None = None

    @cached_property
    def most_taken(self) -> list[float]:
        """For each slot, a logit that all its new values together do not exceed."""
        features, outputs, view = self.features, self.outputs, self.situation.view
        listed = _exp(outputs.candidates[: len(features.owners)])
        masses = np.bincount(features.owners, listed, len(view.slots)).astype(np.float64)
        if len(features.spans):
            masses[view.span_rows] += _exp(outputs.spans[view.span_rows]).sum(axis=1)
        if self.situation.sources:
            masses += _exp(outputs.copies[: len(masses), : len(self.situation.sources)]).sum(axis=1)
        logits: list[float] = np.log(masses + 1e-30).tolist()
        return logits

    def takes_unlisted(self) -> bool:
        """Whether a slot has a real chance of taking a value that the schema does not list."""
        view = self.situation.view
        own = [view.slot_rows[n] for n in self.situation.context.candidates if n in view.slot_rows]
        keeping = self.outputs.operations[:, KEEP]
        return any(
            self.most_taken[row] - (0 if view.slots[row].multiple else keeping[row])
            > math.log(LEAST_CHANGE)
            for row in (*view.span_rows, *own)
        )

    def choices(self, row: int) -> Choices:
        """A slot's possible new values. Words that are no value of its type are left out."""
        features, outputs, situation = self.features, self.outputs, self.situation
        slot, columns = situation.view.slots[row], features.columns(row)
        others: list[tuple[str | None, float, str]] = []
        if len(features.spans) and (slot.is_open or slot.is_parsed):
            for span, logit in self._best_spans(outputs.spans[row]):
                meant = words = features.passage.quote(*span)
                if slot.type == "time":
                    meant = with_day_part(words, *features.passage.around(*span))
                others.append((situation.value(slot, meant), logit, words))
        for source, logit in zip(situation.sources, outputs.copies[row].tolist(), strict=False):
            if logit > self.most_taken[row] - _NEGLIGIBLE:
                others.append((situation.lent(slot, source), logit, ""))
        valid = [(value, logit, words) for value, logit, words in others if value]
        return Choices(
            [features.candidates[i][1] for i in columns.tolist()] + [v for v, _, _ in valid],
            np.append(outputs.candidates[columns], [logit for _, logit, _ in valid]),
            columns,
            [words for *_, words in valid],
        )

    def mention(self, choices: Choices, index: int) -> str:
        """The words that one of the choices came from, if any."""
        if index >= len(choices.columns):
            return choices.words[index - len(choices.columns)]
        column, passage = choices.columns[index], self.features.passage
        word = int(passage.word_of_token[self.outputs.origins[column]])
        if word == len(passage.words):
            return ""
        matches = self.features.candidate_matches[:, column]
        if word < passage.first_user_word and not matches[[FUZZY, PART], word].any():
            return ""  # the value came from an act, not from these words of the system's
        return passage.quote(*matched_run(matches, word))

    def named_by_system(self) -> Named:
        """The unlisted values in the system's words, where no acts tell them."""
        view, namings = self.situation.view, self.outputs.namings
        if self.situation.acts or not len(self.features.spans):
            return {}
        named = {}
        for row in np.flatnonzero(namings.max(axis=1) > 0).tolist():
            slot = view.schema.slots.get(view.names[row])
            if not slot or (slot.is_open and row < len(view.slots)):
                named[view.names[row]] = [
                    self.features.passage.quote(*self._best_spans(namings[row])[0][0])
                ]
        return named

    def _best_spans(self, logits: Array) -> list[tuple[list[int], float]]:
        near = np.flatnonzero(logits > logits.max() - _NEGLIGIBLE)
        best = near[np.argsort(-logits[near], kind="stable")[:_MOST_SPANS]]
        return list(zip(self.features.spans[best].tolist(), logits[best].tolist(), strict=True))


def _exp(logits: Array) -> Array:
    return np.exp(np.minimum(logits, 80))
