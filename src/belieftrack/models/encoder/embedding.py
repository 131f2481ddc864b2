"""Frozen vectors for a schema's names, descriptions and values."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from platformdirs import user_cache_path

from belieftrack.errors import ModelError
from belieftrack.formats.files import replacing
from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.vocabulary import Vocabulary, unit
from belieftrack.models.runtime import Array, Graph

_REMEMBERED = 20_000  # phrases, so that an edited schema pays only for what changed
_SCHEMAS_CACHED = 100


class Embedder:
    """Gives a phrase two unit vectors: its `meaning` takes an encoder pass, its `words` none."""

    def __init__(self, vocabulary: Vocabulary, encoder: Graph) -> None:
        self.vocabulary = vocabulary
        self._encoder = encoder
        self._recalled: dict[str, Array] = {}
        self.meaning = lru_cache(_REMEMBERED)(self._meaning)
        self.words = lru_cache(_REMEMBERED)(self._words)

    def recall(self, phrases: Sequence[str], encoder_checksum: int) -> None:
        """Take a schema's meanings from the user's cache, or compute them and put them there."""
        key = hashlib.sha256(ascii((encoder_checksum, phrases)).encode()).hexdigest()[:32]
        path = user_cache_path("belieftrack") / "embeddings" / f"{key}.npz"
        try:
            with path.open("rb") as file:  # a zip file, whose checksum tells if it is damaged
                meanings = np.load(file)["meanings"]
        except (OSError, ValueError, EOFError, KeyError, BadZipFile):
            meanings = np.array(list(map(self.meaning, phrases)))
            with suppress(ModelError, OSError):  # the cache may be read-only, or in use
                _store(path, meanings)
        self._recalled = dict(zip(phrases, meanings, strict=True))

    def _meaning(self, phrase: str) -> Array:
        if phrase in self._recalled:
            return self._recalled[phrase]
        vocabulary = self.vocabulary
        if not (ids := self._ids(phrase)):
            return np.zeros(vocabulary.width, dtype=np.float32)
        tokens = vocabulary.vectors([vocabulary.start_id, *ids, vocabulary.separator_id])
        return unit(self._encoder({"tokens": tokens})[0])

    def _words(self, phrase: str) -> Array:
        vocabulary = self.vocabulary
        return unit(vocabulary.centred(vocabulary.vectors(self._ids(phrase))).sum(axis=0))

    def _ids(self, phrase: str) -> list[int]:
        pieces = self.vocabulary.pieces(phrase)
        return [token for piece in pieces for token, _, _ in piece.tokens][: WINDOW - 2]


def _store(path: Path, meanings: Array) -> None:
    with replacing(path, ModelError) as file:
        np.savez(file, meanings=meanings)
    for old in sorted(path.parent.glob("*.npz"), key=os.path.getmtime)[:-_SCHEMAS_CACHED]:
        old.unlink()
