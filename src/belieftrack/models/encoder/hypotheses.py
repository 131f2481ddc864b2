"""Choosing which hypotheses of an n-best list get an encoder pass of their own.

Most of a list differs from its first entry by a filler or a repeated word. Such a hypothesis
gives its score to the most similar one that is read. One that names other values never does.
"""

from collections.abc import Sequence

from belieftrack.dialogue import Hypothesis
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.words import words_of

# A pass is worth making for a hypothesis if it, and those near it, have this much score times
# distance from what is read already.
_LEAST_GAIN = 0.06
_FAR_APART = 2  # in words that only one of two hypotheses has
_MOST_PASSES = 3  # more are made only for other values
_LEAST_NAMING = 0.02  # other values with less score than this count as not understood


def representatives(catalogue: Catalogue, heard: Sequence[Hypothesis]) -> list[Hypothesis]:
    """A few of the hypotheses, each with the scores of those it stands for."""
    if len(heard) < 2:
        return list(heard)
    words = [words_of(each.text) for each in heard]
    named = [catalogue.values_named(each) for each in words]
    groups: dict[object, list[int]] = {}
    for index, values in enumerate(named):
        groups.setdefault(values, []).append(index)
    kept = [
        group
        for group in groups.values()
        if group[0] == 0 or sum(heard[index].score for index in group) >= _LEAST_NAMING
    ]
    distinct = list(map(set, words))
    distance = {
        (i, j): min(1, len(distinct[i] ^ distinct[j]) / _FAR_APART)
        for group in kept
        for i in group
        for j in group
    }
    nearest = {index: group[0] for group in kept for index in group}

    def gains(new: int) -> dict[int, float]:
        saved = ((i, distance[i, nearest[i]] - distance[i, new]) for i in groups[named[new]])
        return {index: heard[index].score * less for index, less in saved if less > 0}

    for _ in range(_MOST_PASSES - len(kept)):
        best = max(nearest, key=lambda index: sum(gains(index).values()))
        if sum(gains(best).values()) < _LEAST_GAIN:
            break
        nearest |= dict.fromkeys(gains(best), best)
    scores: dict[int, float] = {}
    for index, chosen in nearest.items():
        scores[chosen] = scores.get(chosen, 0.0) + heard[index].score
    return [Hypothesis(heard[index].text, score) for index, score in scores.items()]
