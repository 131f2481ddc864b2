"""ATTRACT-REPEL (Mrkšić et al. 2017): pull synonyms together and push antonyms apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize, relu

from belieftrack.errors import VectorsError
from belieftrack.models.runtime import Array
from belieftrack.vectors.morphology import morphological_constraints
from belieftrack.vectors.pairs import Constraints, Pair
from belieftrack.vectors.table import Vectors
from belieftrack.vectors.text_files import read_vectors, rewrite_vectors

_EPOCHS = 5
_MORPHOLOGY_WORDS = 200_000  # the rules are applied to this many of the commonest words
_ATTRACT_MARGIN, _REPEL_MARGIN = 0.6, 0.0
_REGULARISATION = 1e-9
_BATCH = 50
_LEARNING_RATE = 0.05
_FIRST_ACCUMULATOR = 0.1  # AdaGrad's, as in the TensorFlow that the authors used
_LARGEST_GRADIENT = 2.0


@dataclass(frozen=True)
class _Kind:
    """One kind of pair, with its own AdaGrad accumulator."""

    pairs: Array  # [pairs, 2]
    sign: float
    margin: float
    squares: Tensor


def usable(constraints: Constraints, vectors: Vectors) -> Constraints:
    """Drop pairs with an unknown word or one word twice. A pair in both sets only repels."""

    def kept(pairs: Iterable[Pair]) -> set[Pair]:
        known = vectors.rows
        return {(min(a, b), max(a, b)) for a, b in pairs if a != b and a in known and b in known}

    repel = kept(constraints.repel)
    return Constraints(kept(constraints.attract) - repel, repel)


def specialise(vectors: Vectors, constraints: Constraints, *, seed: int = 0) -> Vectors:
    """Return vectors that fit the constraints. A word in no pair keeps its direction."""
    constraints, random = usable(constraints, vectors), np.random.default_rng(seed)
    initial = torch.from_numpy(vectors.matrix)
    table = initial.clone()

    def kind(pairs: set[Pair], sign: float, margin: float) -> _Kind:
        rows = np.array([[vectors.rows[word] for word in pair] for pair in sorted(pairs)])
        return _Kind(rows, sign, margin, torch.full_like(table, _FIRST_ACCUMULATOR))

    kinds = (
        kind(constraints.attract, 1, _ATTRACT_MARGIN),
        kind(constraints.repel, -1, _REPEL_MARGIN),
    )
    for _ in range(_EPOCHS):
        batches = [
            (each, batch)
            for each in kinds
            if len(each.pairs)
            for batch in np.array_split(
                random.permutation(each.pairs), -(-len(each.pairs) // _BATCH)
            )
        ]
        for index in random.permutation(len(batches)):
            each, pairs = batches[int(index)]
            _step(table, initial, each, pairs, random)
    return Vectors.normalised(vectors.words, table.numpy())


def specialise_file(
    source: Path,
    path: Path,
    language: str,
    constraints: Constraints,
    banned: Iterable[Pair] = (),
    *,
    morphology: bool = False,
    seed: int = 0,
) -> Constraints:
    """Write a specialised copy of a file without loading all of it. Return the pairs used."""
    first = _MORPHOLOGY_WORDS if morphology else 0
    vectors = read_vectors(source, language, first=first, wanted=constraints.words())
    if morphology:
        constraints |= morphological_constraints(vectors.words, language)
    used = usable(constraints.without(banned), vectors)
    if not (words := sorted(used.words())):
        raise VectorsError(f"{source} has both words of no pair; check the pairs and the language.")
    paired = Vectors(words, vectors.matrix[[vectors.rows[word] for word in words]])
    rewrite_vectors(source, language, specialise(paired, used, seed=seed), path)
    return used


def _step(
    table: Tensor, initial: Tensor, kind: _Kind, pairs: Array, random: np.random.Generator
) -> None:
    rows, places = torch.from_numpy(pairs).unique(return_inverse=True)
    words = places.flatten()  # left, right, left, right...
    # A negative example is a word from another pair: the hardest one, or half the time any.
    is_own = (words[None, None] == places[..., None]).any(dim=1).repeat_interleave(2, dim=0)
    raw = table[rows].requires_grad_()
    unit = normalize(raw, dim=-1)[words]
    similarities = unit @ unit.T
    chance = torch.from_numpy(random.random(similarities.shape, dtype=np.float32))
    is_random = torch.from_numpy(random.random((len(words), 1)) < 0.5)
    hardness = torch.where(is_random, chance, kind.sign * similarities.detach())
    negatives = hardness.masked_fill(is_own, -torch.inf).argmax(dim=1)

    each = torch.arange(len(words))
    # With too few pairs to offer a negative, an unrelated word is taken to be at right angles.
    rivals = similarities[each, negatives] * ~is_own.all(dim=1)
    loss = relu(kind.margin + kind.sign * (rivals - similarities[each, each ^ 1])).sum()
    loss = loss + _REGULARISATION / 2 * (raw - initial[rows]).square().sum()
    gradient = torch.autograd.grad(loss, raw)[0].clamp(-_LARGEST_GRADIENT, _LARGEST_GRADIENT)
    kind.squares[rows] += gradient.square()
    table[rows] -= _LEARNING_RATE * gradient / kind.squares[rows].sqrt()
