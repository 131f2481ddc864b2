"""Frozen vectors for a schema's names, descriptions and values."""

from functools import lru_cache

import numpy as np

from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.vocabulary import Vocabulary, unit
from belieftrack.models.runtime import Array, Graph

_REMEMBERED = 20_000  # phrases, so that an edited schema pays only for what changed


class Embedder:
    """Gives a phrase two unit vectors: its `meaning` takes an encoder pass, its `words` none."""

    def __init__(self, vocabulary: Vocabulary, encoder: Graph) -> None:
        self.vocabulary = vocabulary
        self._encoder = encoder
        self.meaning = lru_cache(_REMEMBERED)(self._meaning)
        self.words = lru_cache(_REMEMBERED)(self._words)

    def _meaning(self, phrase: str) -> Array:
        vocabulary = self.vocabulary
        if not (ids := self._ids(phrase)):
            return np.zeros(vocabulary.width, dtype=np.float32)
        tokens = vocabulary.vectors([vocabulary.start_id, *ids, vocabulary.separator_id])
        return unit(self._encoder({"tokens": tokens})[0])

    def _words(self, phrase: str) -> Array:
        vocabulary = self.vocabulary
        return unit(vocabulary.centred(vocabulary.vectors(self._ids(phrase))).sum(axis=0))

    def _ids(self, phrase: str) -> list[int]:
        return self.vocabulary.tokenizer.encode(phrase, add_special_tokens=False).ids[: WINDOW - 2]
