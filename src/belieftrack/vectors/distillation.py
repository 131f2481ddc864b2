"""Static word vectors from a Hugging Face encoder, which reads each word alone."""

from collections.abc import Iterable
from itertools import groupby

import numpy as np
import torch
import wordfreq

from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.pretrained import Pretrained, load_pretrained
from belieftrack.models.runtime import Array
from belieftrack.models.words import lower_words
from belieftrack.training.loop import has_bf16
from belieftrack.vectors.table import Vectors

DIMENSIONS = 300

_BATCH = 256
_WHITENING = 0.25  # 0 keeps the principal components' scales, and 0.5 makes them equal


def common_words(language: str, count: int) -> list[str]:
    """A language's commonest words, or none if `wordfreq` does not know it."""
    if language not in wordfreq.available_languages() or not count:
        return []
    return [word for word in wordfreq.top_n_list(language, count) if lower_words(word) == [word]]


def distil(
    words: Iterable[str], language: str, encoder: str | None = None, layers: int | None = None
) -> Vectors:
    """Embed words with the first `layers` layers of an encoder, by default the language's own."""
    words = list(dict.fromkeys(words))
    matrix = _embedded(load_pretrained(language, encoder, layers), words)
    # An encoder's vectors all point much the same way, and a few directions hold most of the rest.
    matrix -= matrix.mean(axis=0)
    variances, directions = np.linalg.eigh(matrix.T.astype(np.float64) @ matrix)
    largest = slice(-1, -1 - DIMENSIONS, -1)
    scales = np.maximum(variances[largest], 1e-4 * variances.max()) ** -_WHITENING
    return Vectors.normalised(words, matrix @ (directions[:, largest] * scales).astype(np.float32))


@torch.no_grad()
def _embedded(pretrained: Pretrained, words: list[str]) -> Array:
    vocabulary = pretrained.vocabulary
    encodings = vocabulary.tokenizer.encode_batch(words, add_special_tokens=False)
    ids = [[vocabulary.start_id, *e.ids[: WINDOW - 2], vocabulary.separator_id] for e in encodings]
    matrix = np.zeros((len(words), pretrained.encoder.config.hidden_size), dtype=np.float32)
    by_length = sorted(range(len(words)), key=lambda row: len(ids[row]))
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bf16(torch.device("cpu"))):
        for length, group in groupby(by_length, key=lambda row: len(ids[row])):
            rows = list(group)
            for batch in (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)):
                tokens = torch.from_numpy(vocabulary.vectors(np.array([ids[row] for row in batch])))
                hidden = pretrained.encoder(inputs_embeds=tokens).last_hidden_state
                own = hidden[:, 1:-1] if length > 2 else hidden
                matrix[batch] = own.float().mean(dim=1).numpy()
    return matrix
