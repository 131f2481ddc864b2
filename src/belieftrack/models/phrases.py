"""Finding many phrases in a text by exact match, at a cost that their number does not change."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from belieftrack.models.words import words_of

M = TypeVar("M")


class Phrases(Generic[M]):
    """Phrases with their meanings. Spaces do not count, so "sea food" is "seafood"."""

    def __init__(self) -> None:
        self._meanings: dict[str, list[M]] = {}
        self._longest: dict[str, int] = {}  # in letters, by first letters; lets a search stop early

    def add(self, phrase: str, meaning: M) -> None:
        """Add a phrase, or one more meaning of it."""
        if key := "".join(words_of(phrase)):
            self._meanings.setdefault(key, []).append(meaning)
            for head in (key[:1], key[:2], key[:3]):
                self._longest[head] = max(len(key), self._longest.get(head, 0))

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, M]]:
        """Yield each match's first word, end and meaning. Of those that overlap, the longest."""
        start = 0
        while start < len(words):
            most, run, best = self._longest.get(words[start][:3], 0), "", None
            for end in range(start + 1, len(words) + 1):
                run += words[end - 1]
                if len(run) > most:
                    break
                if run in self._meanings:
                    best = end, self._meanings[run]
            if best:
                yield from ((start, best[0], meaning) for meaning in best[1])
            start = best[0] if best else start + 1
