"""The values that the network scores in a turn, and where each is in its inputs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter

import numpy as np

from belieftrack.models.runtime import Array

Value = tuple[int, str]  # a slot's row, and one of its values

_NONE = np.zeros(0, dtype=np.int64)


@dataclass(frozen=True)
class Candidates:
    """The schema's are laid out once, and a turn adds its own after them."""

    values: list[Value] = field(default_factory=list)
    columns: dict[Value, int] = field(default_factory=dict)
    owners: Array = field(default_factory=_NONE.copy)  # each one's row
    runs: list[tuple[int, slice]] = field(default_factory=list)  # of columns with the same row
    _by_row: dict[int, tuple[Array, list[str]]] = field(default_factory=dict)

    def plus(self, values: Sequence[Value]) -> Candidates:
        """These and some more, which are in order of their rows."""
        end, runs, by_row = len(self.values), self.runs.copy(), self._by_row.copy()
        columns = self.columns | {value: column for column, value in enumerate(values, end)}
        for row, group in groupby(values, itemgetter(0)):
            names, (earlier, earlier_names) = [name for _, name in group], self.of(row)
            start, end = end, end + len(names)
            runs.append((row, slice(start, end)))
            by_row[row] = np.concatenate([earlier, np.arange(start, end)]), earlier_names + names
        owners = np.concatenate([self.owners, np.array([row for row, _ in values], np.int64)])
        return Candidates([*self.values, *values], columns, owners, runs, by_row)

    def of(self, row: int) -> tuple[Array, list[str]]:
        """A slot's columns, and their values."""
        return self._by_row.get(row) or (_NONE, [])
