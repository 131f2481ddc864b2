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
_MOST_IGNORED = 0.03  # the least likely values, with this much score in all, are not read
_LEAST_OVERLAP = 0.5  # with less of its words in what is read, a hypothesis is not understood

_Values = frozenset[tuple[int, str]]


def representatives(catalogue: Catalogue, heard: Sequence[Hypothesis]) -> list[Hypothesis]:
    """A few of the hypotheses, each with the scores of those it stands for."""
    if len(heard) < 2:
        return list(heard)
    spelled = [words_of(each.text) for each in heard]
    words = list(map(set, spelled))
    named = [frozenset(catalogue.values_named(each)) for each in spelled]
    groups = _likely_groups(heard, named)
    nearest = {index: group[0] for group in groups.values() for index in group}

    def distance(first: int, second: int) -> float:
        return min(1, len(words[first] ^ words[second]) / _FAR_APART)

    def gains(new: int) -> dict[int, float]:
        saved = ((i, distance(i, nearest[i]) - distance(i, new)) for i in groups[named[new]])
        return {index: heard[index].score * less for index, less in saved if less > 0}

    for _ in range(_MOST_PASSES - len(groups)):
        best = max(nearest, key=lambda index: sum(gains(index).values()))
        if sum(gains(best).values()) < _LEAST_GAIN:
            break
        nearest |= dict.fromkeys(gains(best), best)
    scores: dict[int, float] = {}
    for index, read in nearest.items():
        if named[index] or len(words[index] & words[read]) >= _LEAST_OVERLAP * len(words[index]):
            scores[read] = scores.get(read, 0.0) + heard[index].score
    return [Hypothesis(heard[index].text, score) for index, score in scores.items()]


def _likely_groups(
    heard: Sequence[Hypothesis], named: Sequence[_Values]
) -> dict[_Values, list[int]]:
    """The hypotheses by the values they name."""
    groups: dict[_Values, list[int]] = {}
    for index, values in enumerate(named):
        groups.setdefault(values, []).append(index)
    totals = {values: sum(heard[i].score for i in group) for values, group in groups.items()}
    ignored = 0.0
    for values in sorted(totals, key=totals.__getitem__)[:-1]:
        if (ignored := ignored + totals[values]) <= _MOST_IGNORED:
            del groups[values]
    return groups
