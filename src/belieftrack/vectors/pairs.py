"""Pairs of words: constraints for specialisation, and rated pairs such as SimLex-999's."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from belieftrack.errors import VectorsError, located, quoted
from belieftrack.formats.files import read_lines
from belieftrack.models.words import normal_form
from belieftrack.vectors.text_files import without_prefix

Pair = tuple[str, str]

_LONGEST_LINE = 10_000
_WORD_HEADING = re.compile(r"word[ _]?[12]")
_RATING_HEADING = re.compile(r"simlex|score|rating|similarity|mean")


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
            for number, row in _lines(path):
                cells = list(filter(None, row))
                if len(cells) != 2:
                    found = quoted(" ".join(cells))
                    raise VectorsError(f"line {number}: found {found}; give two words a line.")
                a, b = (without_prefix(cell, language) for cell in cells)
                if a and b:
                    pairs.add((a, b))
    return pairs


def read_ratings(path: Path) -> list[tuple[Pair, float]]:
    """Read two words and a rating a line. A header and lines of comment may lead."""
    with located(path):
        rows = [row for row in _lines(path) if not row[1][0].startswith("#")]
        has_header = rows and (rows[0][1][0].startswith("word") or not _numeric(rows[0][1]))
        header = rows.pop(0)[1] if has_header else []
        if not rows:
            raise VectorsError("there is only a header; give two words and a rating a line.")
        columns, ratings = _columns(header, rows[0][1]), []
        for line, cells in rows:
            first, second, rating = (cells[i] if i < len(cells) else "" for i in columns)
            if not (first and second and math.isfinite(_number(rating))):
                found = quoted(" ".join(cells))
                raise VectorsError(f"line {line}: found {found}; give two words and a rating.")
            ratings.append(((first, second), _number(rating)))
    return ratings


def _columns(header: list[str], cells: list[str]) -> tuple[int, int, int]:
    """Where the header puts them; else the first number, and the first two other columns."""
    words = [i for i, name in enumerate(header) if _WORD_HEADING.fullmatch(name)]
    if len(words) not in (0, 2):
        raise VectorsError("the header does not have word1 and word2 once each; restore them.")
    named = [i for i, name in enumerate(header) if words and _RATING_HEADING.match(name)]
    rating = [*named, *_numeric(cells), 2][0]
    first, second = words or [i for i in range(3) if i != rating][:2]
    return first, second, rating


def _numeric(cells: list[str]) -> list[int]:
    return [i for i, cell in enumerate(cells) if math.isfinite(_number(cell))]


def _lines(path: Path) -> Iterator[tuple[int, list[str]]]:
    has_words = False
    for number, line in read_lines(path, _LONGEST_LINE, VectorsError):
        text = normal_form(line.lower()).rstrip()
        # The first of these that a line has separates it: some rated "words" have spaces.
        separator = next((each for each in "\t;," if each in text), None)
        if any(cells := [cell.strip().strip('"') for cell in text.split(separator)]):
            has_words = True
            yield number, cells
    if not has_words:
        raise VectorsError("the file is empty; give two words a line.")


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan
