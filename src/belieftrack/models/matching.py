"""Where phrases appear in a turn, allowing for typos and inflection.

This is the delexicalisation of Mrkšić et al. 2015 made soft: the network sees how well each
word matches each value, so it treats a value it never met like one it knows.
"""

from collections.abc import Sequence
from itertools import chain
from operator import add

import numpy as np
from rapidfuzz.distance import Indel, JaroWinkler
from rapidfuzz.process import cdist

from belieftrack.models.runtime import Array
from belieftrack.models.words import words_of
from belieftrack.spoken import as_numeral

# EXACT: the word is inside the phrase, spelled right. FUZZY: inside something like the phrase.
# PART: it resembles one word of the phrase. BEST: no other phrase explains it better, which
# tells "european" from "modern european".
EXACT, FUZZY, PART, BEST = range(4)
MATCH_FEATURES = 4
CLEAR_MATCH = 0.4  # a FUZZY feature above this is the phrase, inflected or misspelt

_LEAST_FUZZY = 0.6
_LEAST_PART = 0.75
_LONGEST_PHRASE = 12  # in words; a longer one is found by its parts


class Matcher:
    """Compares words with phrases, each of which has one or more wordings."""

    def __init__(self, phrases: Sequence[Sequence[str]], language: str = "") -> None:
        self._language = language
        wordings = [[self._numerals(words_of(w)) or [""] for w in phrase] for phrase in phrases]
        # Joined without spaces, so that "sea food" is "seafood".
        self._wordings = _Groups([["".join(words) for words in each] for each in wordings])
        self._parts = _Groups([[word for words in each for word in words] for each in wordings])
        self._lengths = np.array([[len(w)] for w in self._wordings.members], dtype=np.float32)
        longest = max((len(words) for each in wordings for words in each), default=0)
        self._longest_run = min(longest + 1, _LONGEST_PHRASE)

    def __call__(self, words: Sequence[str]) -> Array:
        """Return [features, phrases, words + 1], for `compared` to finish.

        The last column is zero, for the tokens that belong to no word.
        """
        count, words = len(words), self._numerals(words)
        features = np.zeros((MATCH_FEATURES, len(self._wordings), count + 1), dtype=np.float32)
        if not count or not len(self._wordings):
            return features
        by_size = [words]
        for size in range(1, min(self._longest_run, count)):
            by_size.append(list(map(add, by_size[-1], words[size:])))
        runs = list(chain.from_iterable(by_size))
        scores = cdist(runs, self._wordings.members, scorer=Indel.normalized_similarity)
        # Each run hands its score down to the two shorter ones within it, and so to its words.
        start = len(runs)
        for longer in map(len, by_size[:0:-1]):
            start -= longer
            for offset in (start - longer - 1, start - longer):
                within = scores[offset : offset + longer]
                np.maximum(within, scores[start : start + longer], out=within)
        fuzzy = _rescaled(scores[:count].T, _LEAST_FUZZY)
        parts = cdist(
            self._parts.members,
            words,
            scorer=JaroWinkler.normalized_similarity,
            score_cutoff=_LEAST_PART,
        )

        features[FUZZY, :, :count] = self._wordings.best(fuzzy)
        np.greater(features[FUZZY], 0.999, out=features[EXACT])
        features[PART, :, :count] = _rescaled(self._parts.best(parts), _LEAST_PART)
        features[BEST, :, :count] = self._wordings.best(fuzzy * fuzzy * self._lengths)
        return features

    def _numerals(self, words: Sequence[str]) -> list[str]:
        return [as_numeral(word, self._language) for word in words]


def compared(matches: Sequence[Array]) -> Array:
    """Join the results of several matchers, and scale BEST by each word's strongest match."""
    features = np.concatenate(matches, axis=1) if len(matches) > 1 else matches[0]
    features[BEST] /= np.maximum.reduce(features[BEST], initial=1.0)
    return features


def matched_run(matches: Array, word: int) -> tuple[int, int]:
    """The first and last word of the match around `word`, given one phrase's features."""
    fuzzy = matches[FUZZY]
    first = last = word
    while fuzzy[word] > 0 and first > 0 and fuzzy[first - 1] == fuzzy[word]:
        first -= 1
    while fuzzy[word] > 0 and fuzzy[last + 1] == fuzzy[word]:
        last += 1
    return first, last


class _Groups:
    """Groups of strings, flattened, with the best score in each group."""

    def __init__(self, groups: Sequence[Sequence[str]]) -> None:
        self.members = [member for group in groups for member in group]
        sizes = np.array([len(group) for group in groups], dtype=np.int64)
        self._starts = np.cumsum(sizes) - sizes
        # Most groups have one member, so going rank by rank is faster than `reduceat`.
        later = (np.flatnonzero(sizes > rank) for rank in range(1, sizes.max(initial=0)))
        self._later = [(each, self._starts[each] + rank) for rank, each in enumerate(later, 1)]

    def __len__(self) -> int:
        return len(self._starts)

    def best(self, scores: Array) -> Array:
        best: Array = scores.take(self._starts, axis=0) if self._later else scores
        for groups, members in self._later:
            best[groups] = np.maximum(best.take(groups, axis=0), scores.take(members, axis=0))
        return best


def _rescaled(similarity: Array, least: float) -> Array:
    scaled: Array = (similarity - least) / (1 - least)
    return np.maximum(scaled, 0, out=scaled)
