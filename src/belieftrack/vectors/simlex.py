"""SimLex-999: how well cosines rank pairs of words as people rated their similarity."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from belieftrack.models.runtime import Array
from belieftrack.vectors.pairs import Pair
from belieftrack.vectors.table import Vectors
from belieftrack.vectors.text_files import read_vectors


@dataclass(frozen=True)
class SimLexScore:
    """Spearman's rho over the `covered` pairs, whose words both have vectors."""

    spearman: float | None
    covered: int
    pairs: int


def rated_words(ratings: Sequence[tuple[Pair, float]]) -> set[str]:
    """The words that scoring needs."""
    return {word for pair, _ in ratings for word in pair}


def simlex_score(vectors: Vectors, ratings: Sequence[tuple[Pair, float]]) -> SimLexScore:
    """Score vectors against rated pairs."""
    rows, matrix = vectors.rows, vectors.matrix
    covered = [(rows[a], rows[b], rating) for (a, b), rating in ratings if {a, b} <= rows.keys()]
    cosines = [float(matrix[a] @ matrix[b]) for a, b, _ in covered]
    rho = spearman(cosines, [rating for *_, rating in covered])
    return SimLexScore(rho, len(covered), len(ratings))


def score_file(path: Path, language: str, ratings: Sequence[tuple[Pair, float]]) -> SimLexScore:
    """Score a file of vectors, keeping only the rated words in memory."""
    return simlex_score(read_vectors(path, language, first=0, wanted=rated_words(ratings)), ratings)


def spearman(first: Sequence[float], second: Sequence[float]) -> float | None:
    """The correlation of ranks, with ties given their mean rank."""
    return pearson(_ranks(first), _ranks(second))


def pearson(first: Sequence[float] | Array, second: Sequence[float] | Array) -> float | None:
    """The correlation, or None where one side does not vary."""
    if len(set(first)) < 2 or len(set(second)) < 2:
        return None
    return float(np.corrcoef(first, second)[0, 1])


def _ranks(values: Sequence[float]) -> Array:
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks: Array = (counts.cumsum() - (counts - 1) / 2)[places]
    return ranks
