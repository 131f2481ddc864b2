"""MultiWOZ 2.1 (Eric et al. 2020) as DST-STAR normalised it: a table with one row a turn."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from belieftrack import limits
from belieftrack.dialogue import Dialogue
from belieftrack.errors import DialogueError, SchemaError, located, quoted
from belieftrack.formats.files import read_json, read_lines
from belieftrack.formats.ontologies import listing
from belieftrack.schema import DONTCARE, Schema
from belieftrack.validation import Items, fold

ONTOLOGY_FILE = "ontology-modified.json"

_COLUMNS = ["# dialogue id", "turn index", "last turn", "system response", "user utterance"]
_UNSET, _DONTCARE = "none", "do not care"


def read_ontology(path: Path) -> Schema:
    """Make a schema of the ontology, in which `hotel-area` becomes `hotel.area`."""
    domains: dict[str, Any] = {}
    for name, values in read_json(path, TypeAdapter(dict[str, Items[str]]), SchemaError).items():
        domain, _, slot = name.partition("-")
        listed = listing([value for value in values if fold(value) not in (_UNSET, _DONTCARE)])
        domains.setdefault(domain, {"slots": {}})["slots"][slot] = listed
    with located(path):
        return Schema.from_dict({"domains": domains})


def read_table(path: Path) -> Iterator[Dialogue]:
    """Yield a split's dialogues."""
    with located(path):
        rows = _rows(path)
        _, header = next(rows, (0, []))
        if list(map(fold, header[: len(_COLUMNS)])) != _COLUMNS:
            raise DialogueError(
                "this is not a MultiWOZ table, whose tab-separated header begins with "
                "'# Dialogue ID'; restore the header, or write the dialogues as JSON Lines."
            )
        slots = [fold(name).replace("-", ".", 1) for name in header[len(_COLUMNS) :]]
        lines = []
        for name, group in groupby(rows, key=lambda row: row[1][0]):
            lines = list(group)
            turns = [_turn(index, *line, slots) for index, line in enumerate(lines)]
            with located(place := f"line {lines[0][0]}"):
                data = {"id": name, "turns": turns}
                dialogue = Dialogue.from_dict(data, source=f"{path}: {place}")
            yield dialogue
        # Some dialogues in the middle of the published file lack their last turn.
        if not lines or fold(lines[-1][1][2]) != "true":
            raise DialogueError(
                "it ends before a last turn; it looks cut off, so restore the rest."
            )


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    for number, line in read_lines(path, limits.DIALOGUE_BYTES, DialogueError):
        yield number, list(map(_unquoted, line.rstrip().split("\t")))  # the header ends in a tab


def _unquoted(cell: str) -> str:
    """The published files quote nothing and have lone quotes, but a spreadsheet quotes cells."""
    text = cell.strip()
    return text[1:-1].replace('""', '"') if len(text) > 1 and text[0] == text[-1] == '"' else text


def _turn(index: int, line: int, cells: list[str], slots: list[str]) -> dict[str, Any]:
    if len(cells) != len(_COLUMNS) + len(slots):
        raise DialogueError(
            f"line {line}: there are {len(cells)} columns and the header has "
            f"{len(_COLUMNS) + len(slots)}; restore the line."
        )
    if cells[1] != str(index):
        raise DialogueError(
            f"line {line}: found turn {quoted(cells[1])} where turn {index} belongs; restore it."
        )
    labels = zip(slots, cells[len(_COLUMNS) :], strict=True)
    state = {
        slot: DONTCARE if fold(value) == _DONTCARE else value
        for slot, value in labels
        if fold(value) != _UNSET
    }
    return {"system": cells[3], "user": cells[4], "state": state}
