"""A model's frozen word vectors, with a vector for any word at all."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import shake_128
from pathlib import Path

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from belieftrack.models.folder import ModelFolder
from belieftrack.models.runtime import Array, quantised_rows
from belieftrack.models.words import lower_words
from belieftrack.vectors.table import Vectors, unit_length

_WORDS_FILE, _TABLE_FILE = "words.txt", "vectors.npy"

_LEAST_SIMILARITY = 0.74  # one slip in four letters
_LEAST_PART = 4  # letters of a known word inside a compound
_LONGEST_WORD = 40  # anything longer is no misspelling of a word
_COMMON_WORDS = 10_000  # misspellings are looked up among these, and the domain's own
_OWN_SHARE = 0.3  # keeps an unknown word apart from the one it resembles
_REMEMBERED_WORDS = 10_000


class Lexicon:
    """Words and their int8 vectors. `familiar` words are the first guess at a misspelling."""

    def __init__(self, words: Sequence[str], table: Array, familiar: Iterable[str] = ()) -> None:
        self.words, self._table = words, table
        self._rows = {word: row for row, word in enumerate(words)}
        self._familiar = sorted(set(familiar))
        self._common = words[:_COMMON_WORDS]
        self._vector = lru_cache(_REMEMBERED_WORDS)(self._computed)

    @classmethod
    def quantised(cls, vectors: Vectors) -> Lexicon:
        """Round vectors to int8. They have unit length, so they need no scales."""
        return cls(vectors.words, quantised_rows(vectors.matrix)[0])

    @classmethod
    def load(cls, folder: ModelFolder) -> Lexicon:
        """Read what `save` wrote."""
        words = folder.file(_WORDS_FILE).read_text("utf-8").split("\n")
        return cls(words, np.load(folder.file(_TABLE_FILE)))

    def save(self, path: Path) -> None:
        """Write the words and the table into a folder."""
        (path / _WORDS_FILE).write_bytes("\n".join(self.words).encode())
        np.save(path / _TABLE_FILE, self._table)

    def knowing(self, familiar: Iterable[str]) -> Lexicon:
        """The same vectors, for a schema with these words."""
        return Lexicon(self.words, self._table, familiar)

    @property
    def width(self) -> int:
        """The length of a vector."""
        return int(self._table.shape[1])

    def vectors(self, words: Sequence[str]) -> Array:
        """A row for each word."""
        return np.array(list(map(self._vector, words)), np.float32).reshape(-1, self.width)

    def phrase(self, *wordings: str) -> Array:
        """The direction of a phrase's words, averaged over its wordings."""
        sums = [self.vectors(lower_words(wording)).sum(axis=0) for wording in wordings]
        return unit_length(unit_length(np.array(sums)).sum(axis=0))

    def _computed(self, word: str) -> Array:
        if word in self._rows:
            return unit_length(self._table[self._rows[word]].astype(np.float32))
        digest = shake_128(word.encode(errors="replace")).digest(self.width)
        own = unit_length(np.frombuffer(digest, np.uint8).astype(np.float32) - 127.5)
        relatives = self._relatives(word) if word.isalpha() and len(word) <= _LONGEST_WORD else []
        return unit_length(unit_length(self.vectors(relatives).sum(axis=0)) + _OWN_SHARE * own)

    def _relatives(self, word: str) -> list[str]:
        """The word that this one misspells or inflects, or else the two that it joins."""
        # An unknown word of the schema's is only compared with known words, or two could loop.
        is_own = word in self._familiar
        for choices in [self._common] if is_own else [self._familiar, self._common]:
            scorer = OSA.normalized_similarity
            if found := extractOne(word, choices, scorer=scorer, score_cutoff=_LEAST_SIMILARITY):
                return [found[0]]
        ends = range(len(word) - 1, _LEAST_PART - 1, -1)
        head = next((word[:end] for end in ends if word[:end] in self._rows), "")
        tail = next((word[-end:] for end in ends if word[-end:] in self._rows), "")
        return [part for part in (head, tail) if part]
