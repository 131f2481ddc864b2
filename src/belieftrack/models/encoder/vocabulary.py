"""The pretrained encoder's tokenizer and word embeddings, which training never changes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from belieftrack.errors import ModelError
from belieftrack.models.folder import ModelFolder
from belieftrack.models.runtime import Array, quantised_rows

_TOKENIZER_FILE = "tokenizer.json"
_TABLE_FILE = "embeddings.npy"
_SCALES_FILE = "embedding-scales.npy"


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

    def vectors(self, ids: Array | list[int]) -> Array:
        """Look tokens up."""
        return np.multiply(self.table[ids], self.scales[ids], dtype=np.float32)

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
