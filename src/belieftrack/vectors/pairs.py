"""Pairs of words: constraints for specialisation, and rated pairs such as SimLex-999's."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from belieftrack.errors import VectorsError, located, quoted
from belieftrack.formats.files import open_text
from belieftrack.models.words import normal_form
from belieftrack.vectors.text_files import without_prefix

Pair = tuple[str, str]

_LONGEST_LINE = 10_000


@dataclass(frozen=True)
class Constraints:
    """Words to pull together, and words to push apart."""

    attract: set[Pair]
    repel: set[Pair]

    def __or__(self, other: Constraints) -> Constraints:
        return Constraints(self.attract | other.attract, self.repel | other.repel)

    def without(self, pairs: Iterable[Pair]) -> Constraints:
        """Leave these pairs out, in either order."""
        banned = {each for a, b in pairs for each in ((a, b), (b, a))}
        return Constraints(self.attract - banned, self.repel - banned)

    def words(self) -> set[str]:
        """Every word that is in a pair."""
        return {word for pair in self.attract | self.repel for word in pair}


def read_pairs(paths: Iterable[Path], language: str) -> set[Pair]:
    """Read files with two words a line. Pairs prefixed with another language are left out."""
    pairs = set()
    for path in paths:
        with located(path):
            for number, cells in _lines(path):
                if len(cells) != 2:
                    found = quoted(" ".join(cells))
                    raise VectorsError(f"line {number}: found {found}; give two words a line.")
                a, b = (without_prefix(cell, language) for cell in cells)
                if a and b:
                    pairs.add((a, b))
    return pairs


def read_ratings(path: Path) -> list[tuple[Pair, float]]:
    """Read two words a line, rated by the first column of numbers. A header may lead."""
    ratings: list[tuple[Pair, float]] = []
    column = None
    with located(path):
        for index, (line, cells) in enumerate(_lines(path)):
            numbers = {i: n for i, n in enumerate(map(_number, cells)) if math.isfinite(n)}
            if index == 0 and (not numbers or cells[0].startswith("word")):
                continue
            column = min(numbers, default=0) if column is None else column
            if column not in numbers or len(cells) < 3:
                found = quoted(" ".join(cells))
                raise VectorsError(f"line {line}: found {found}; give two words and a rating.")
            first, second, *_ = cells[:column] + cells[column + 1 :]
            ratings.append(((first, second), numbers[column]))
        if not ratings:
            raise VectorsError("there is only a header; give two words and a rating a line.")
    return ratings


def _lines(path: Path) -> Iterator[tuple[int, list[str]]]:
    with open_text(path, VectorsError) as file:
        has_words = False
        for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), ""), start=1):
            if text := normal_form(line.lower()).replace("\ufeff", "").strip():
                # The first of these that a line has separates it: some rated "words" have spaces.
                separator = next((each for each in "\t;," if each in text), r"\s+")
                has_words = True
                yield number, [c.strip(' "') for c in re.split(separator, text) if c.strip()]
        if not has_words:
            raise VectorsError("the file is empty; give two words a line.")


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan
