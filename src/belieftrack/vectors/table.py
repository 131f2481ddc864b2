"""Words with their vectors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from belieftrack.models.runtime import Array


@dataclass(frozen=True)
class Vectors:
    """Lower-case words, the commonest first, and a row of unit length for each."""

    words: Sequence[str]
    matrix: Array

    @classmethod
    def normalised(cls, words: Sequence[str], matrix: Array) -> Vectors:
        """Scale each row to unit length."""
        return cls(words, unit_length(matrix.astype(np.float32)))

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each word's row."""
        return {word: row for row, word in enumerate(self.words)}


def unit_length(vectors: Array) -> Array:
    """Scale along the last axis; a vector of zeros stays as it is."""
    scaled: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled
