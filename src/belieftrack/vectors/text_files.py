"""The text format of GloVe, word2vec and fastText: a word and its numbers on each line.

A first line with the two sizes, and a language prefix such as `en_` on every word, are optional.
"""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from belieftrack import limits
from belieftrack.errors import VectorsError, located, quoted
from belieftrack.formats.files import read_lines, write_lines
from belieftrack.models.runtime import Array
from belieftrack.models.words import lower_words, normal_form
from belieftrack.vectors.table import Vectors

_HEADER = re.compile(r"(\d{1,12})\s+(\d{1,12})")
_PREFIX = re.compile(r"[a-z]{2}_(?=.)")
_NUMBER = re.compile(r"-?(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?")
_LONGEST_LINE = 40 * limits.VECTOR_LENGTH


class Row(NamedTuple):
    """One line, with its numbers not yet parsed: most of a large file's are never needed."""

    line: int
    name: str  # as the file has it
    word: str  # without a prefix; empty if it is of another language
    numbers: str

    @property
    def key(self) -> str:
        """The word as `Vectors` spell it."""
        return normal_form(self.word.lower())

    def vector(self) -> Array:
        """Parse the numbers."""
        try:
            vector = np.array(self.numbers.split(" "), dtype=np.float64)
        except ValueError:
            vector = np.array([np.nan])
        if not (np.abs(vector) < np.finfo(np.float32).max ** 0.25).all():
            raise VectorsError(
                f"line {self.line}: the vector of {quoted(self.name)} has something that is no "
                "finite number; repair or remove the line."
            )
        return vector.astype(np.float32)


def without_prefix(name: str, language: str) -> str:
    """Drop a language prefix. A word of another language becomes empty."""
    prefix = _PREFIX.match(name)
    return name if not prefix else name[3:] if prefix[0] == f"{language}_" else ""


def read_vectors(path: Path, language: str, *, first: int, wanted: Container[str] = ()) -> Vectors:
    """Read a file's `first` words, which are its commonest, and any others that are `wanted`."""
    found: dict[str, Array] = {}
    capitalised: set[str] = set()
    with located(path):
        for row in _rows(path, language):
            key = row.key
            is_new = key not in found and (len(found) < first or key in wanted)
            if (is_new and lower_words(key) == [key]) or (key in capitalised and key == row.word):
                found[key] = row.vector()
                if not found[key].any():
                    raise VectorsError(
                        f"line {row.line}: the vector of {quoted(row.name)} is all zeros; repair "
                        "or remove the line."
                    )
                (capitalised.discard if key == row.word else capitalised.add)(key)
        if not found:
            raise VectorsError(
                f"there are no vectors of the words needed in the language {quoted(language)}; "
                "check the file and the language."
            )
    return Vectors.normalised(list(found), np.stack(list(found.values())))


def write_vectors(vectors: Vectors, path: Path) -> None:
    """Write a file without a header, as GloVe does."""
    _write(path, zip(vectors.words, map(_spelled, vectors.matrix), strict=True))


def rewrite_vectors(source: Path, language: str, changed: Vectors, path: Path) -> None:
    """Copy a file, turning the `changed` words to their new directions."""

    def lines() -> Iterator[tuple[str, str]]:
        with located(source):
            for row in _rows(source, language):
                if (index := changed.rows.get(row.key)) is None:
                    yield row.name, row.numbers
                else:
                    yield row.name, _spelled(changed.matrix[index] * np.linalg.norm(row.vector()))

    _write(path, lines())


def _write(path: Path, lines: Iterable[tuple[str, str]]) -> None:
    write_lines(path, (f"{name} {numbers}\n" for name, numbers in lines), VectorsError)


def _spelled(vector: Array) -> str:
    return " ".join(["%.5g"] * len(vector)) % tuple(vector.tolist())


def _rows(path: Path, language: str) -> Iterator[Row]:
    lines = ((n, text.strip(" \t")) for n, text in read_lines(path, _LONGEST_LINE, VectorsError))
    first = next(lines, None)
    if first is None:
        raise VectorsError("the file is empty; give one with a word and its numbers a line.")
    header = _HEADER.fullmatch(first[1])
    length = int(header[2]) if header else len(first[1].split()) - 1
    if not 1 < length <= limits.VECTOR_LENGTH:
        raise VectorsError(
            f"line {first[0]}: found {quoted(first[1])}; give a word and 2 to "
            f"{limits.VECTOR_LENGTH:,} numbers, separated by spaces."
        )
    count, is_prefixed = 0, None
    for number, text in lines if header else chain([first], lines):
        name, numbers = _split(number, text, length)
        is_prefixed = bool(_PREFIX.match(name)) if is_prefixed is None else is_prefixed
        row = Row(number, name, without_prefix(name, language) if is_prefixed else name, numbers)
        if "n" in numbers or "N" in numbers:  # nan or inf, found without parsing every row
            row.vector()
        count += 1
        yield row
    if header and count < int(header[1]):
        raise VectorsError(
            f"its first line promises {header[1]} vectors and it has {count}; it looks cut "
            "off, so restore the rest or remove that line."
        )


def _split(line: int, text: str, length: int) -> tuple[str, str]:
    name, _, numbers = text.partition(" ")
    if numbers.count(" ") == length - 1 and "  " not in text and "\t" not in text:
        return name, numbers
    cells = re.split(r"[ \t]+", text)
    extra = cells[1:-length]  # a few of GloVe's words have spaces in them
    if len(cells) <= length or any(map(_NUMBER.fullmatch, extra)):
        raise VectorsError(
            f"line {line}: {quoted(cells[0])} has {len(cells) - 1} numbers where the first line "
            f"has {length}; repair or remove the line."
        )
    return " ".join(cells[:-length]), " ".join(cells[-length:])
