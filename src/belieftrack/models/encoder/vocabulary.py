"""The pretrained encoder's tokenizer and word embeddings, which training never changes."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from belieftrack.errors import ModelError
from belieftrack.models.folder import ModelFolder
from belieftrack.models.runtime import Array, quantised_rows
from belieftrack.models.words import find_words

_TOKENIZER_FILE = "tokenizer.json"
_TABLE_FILE = "embeddings.npy"
_SCALES_FILE = "embedding-scales.npy"
_PIECE = re.compile(r"\s*\S+")  # some tokenizers make the space part of the next token
_REMEMBERED, _LONGEST_REMEMBERED = 20_000, 40  # pieces, and characters in one

NO_WORD = -1  # as an index, the empty column that follows the words


class Piece(NamedTuple):
    """A stretch of text from one space up to the next."""

    length: int
    tokens: list[tuple[int, int, int]]  # each one's id, word and last character
    words: list[str]
    bounds: list[tuple[int, int]]


@dataclass(frozen=True)
class Vocabulary:
    """Text to token ids to vectors. The table is int8, with one scale for each row.

    It stays outside the ONNX graphs so that both can share one copy.
    """

    tokenizer: Tokenizer
    table: Array
    scales: Array
    start_id: int
    separator_id: int

    def __post_init__(self) -> None:
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.tokenizer.encode_special_tokens = True  # a typed "[SEP]" is text like any other

    @classmethod
    def quantised(
        cls, tokenizer: Tokenizer, weights: Array, start_id: int, separator_id: int
    ) -> Vocabulary:
        """Build a vocabulary from an encoder's float embeddings."""
        return cls(tokenizer, *quantised_rows(weights), start_id, separator_id)

    @classmethod
    def load(cls, folder: ModelFolder, start_id: int, separator_id: int) -> Vocabulary:
        """Read what `save` wrote."""
        tokenizer = Tokenizer.from_file(str(folder.file(_TOKENIZER_FILE)))
        table, scales = (np.load(folder.file(name)) for name in (_TABLE_FILE, _SCALES_FILE))
        if not all(0 <= token < len(table) for token in (start_id, separator_id)):
            raise ModelError(f"{folder.path}: its config names tokens it lacks; copy it again.")
        return cls(tokenizer, table, scales, start_id, separator_id)

    def save(self, path: Path) -> None:
        """Write the tokenizer and the table into a folder."""
        (path / _TOKENIZER_FILE).write_text(self.tokenizer.to_str(), "utf-8")
        np.save(path / _TABLE_FILE, self.table)
        np.save(path / _SCALES_FILE, self.scales)

    @property
    def width(self) -> int:
        """The length of a token's vector."""
        return int(self.table.shape[1])

    def pieces(self, text: str) -> list[Piece]:
        """Tokenise a text in pieces. Most have been seen before, and the tokenizer is slow."""
        return [
            (self._remembered if len(each) <= _LONGEST_REMEMBERED else self._piece)(each)
            for each in _PIECE.findall(text.rstrip())
        ]

    @cached_property
    def _remembered(self) -> Callable[[str], Piece]:
        return lru_cache(_REMEMBERED)(self._piece)

    def _piece(self, text: str) -> Piece:
        words, bounds = find_words(text)
        word_at = [NO_WORD] * len(text)
        for index, (start, end) in enumerate(bounds):
            word_at[start:end] = [index] * (end - start)
        encoded = self.tokenizer.encode(text, add_special_tokens=False)
        # A token belongs where its last character lies; its first may be the space before a word.
        lasts = [max(end - 1, 0) for _, end in encoded.offsets]
        tokens = [(i, word_at[last], last) for i, last in zip(encoded.ids, lasts, strict=True)]
        return Piece(len(text), tokens, words, bounds)

    def vectors(self, ids: Array | list[int]) -> Array:
        """Look tokens up."""
        vectors: Array = self.table.take(ids, axis=0).astype(np.float32)
        vectors *= self.scales.take(ids, axis=0)
        return vectors

    def centred(self, vectors: Array) -> Array:
        """Take out what all tokens' vectors share, so that their cosines tell them apart."""
        return np.subtract(vectors, self._centre)

    @cached_property
    def _centre(self) -> Array:
        sample = np.arange(0, len(self.table), 1 + len(self.table) // 2000)
        return np.asarray(self.vectors(sample).mean(axis=0))


def unit(vectors: Array) -> Array:
    """Scale vectors to unit length. Zero stays zero."""
    lengths: Array = np.sqrt(np.vecdot(vectors, vectors) + np.float32(1e-12))
    return vectors / lengths[..., None]
