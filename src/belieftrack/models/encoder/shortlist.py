"""Finding, among very many values, the few that a turn could be naming."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from belieftrack.models.words import words_of

_LEAST_SHARE = 0.3  # of a wording's trigrams, the rarer ones counting more
_MOST_PER_SLOT = 6


class Shortlist:
    """An index of wordings by their letter trigrams, most of which survive a misspelling."""

    def __init__(self, wordings: Sequence[tuple[int, str, str]]) -> None:
        """Each entry is a slot's row, a value, and one wording of it."""
        self._values = [(row, value) for row, value, _ in wordings]
        holders = defaultdict(list)
        for index, (*_, wording) in enumerate(wordings):
            for trigram in _trigrams(words_of(wording)):
                holders[trigram].append(index)
        self._holders = {trigram: np.array(each, np.int32) for trigram, each in holders.items()}
        self._totals = np.maximum(self._weights(sorted(holders)), 1e-6)
        self._least = _LEAST_SHARE * self._totals

    def __call__(self, words: Sequence[str]) -> list[tuple[int, str]]:
        """Each slot's values of which the words hold most."""
        weights = self._weights(sorted(_trigrams(words) & self._holders.keys()))
        near = np.flatnonzero(weights >= self._least)
        # Of two that are there in full, the longer says more.
        scores = weights[near] / (self._totals[near] + 1)
        chosen, counts = [], Counter[int]()
        for index in near[np.argsort(-scores, kind="stable")[:200]].tolist():
            row, value = self._values[index]
            counts[row] += 1
            if counts[row] <= _MOST_PER_SLOT:
                chosen.append((row, value))
        return chosen

    def _weights(self, trigrams: Sequence[str]) -> np.ndarray:
        holders = [self._holders[trigram] for trigram in trigrams] or [np.zeros(0, np.int32)]
        counts = np.array([len(each) for each in holders])
        rarities = np.log1p(len(self._values) / np.maximum(counts, 1)).repeat(counts)
        return np.bincount(np.concatenate(holders), rarities, len(self._values))


def _trigrams(words: Sequence[str]) -> set[str]:
    text = f" {' '.join(words)} "
    return {text[start : start + 3] for start in range(len(text) - 2)}
