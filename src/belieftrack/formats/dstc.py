"""DSTC2 and DSTC3 calls (Henderson et al. 2014) in the challenge's own layout.

A call is a folder with `log.json` and `label.json`. An archive has them below `data/`, with
its ontology and the lists of each split's calls in `scripts/config/`.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter

from belieftrack.dialogue import Dialogue
from belieftrack.errors import DialogueError, located, quoted
from belieftrack.formats.files import read_json, read_lines
from belieftrack.formats.ontologies import METHOD, NO_METHOD
from belieftrack.validation import Items, fold

LOG_FILE, LABEL_FILE = "log.json", "label.json"
LIST_SUFFIX = ".flist"

_CONFIG = Path("scripts", "config")
_LONGEST_PATH = 10_000
# An implicit confirmation states a value in passing and asks for no answer, as an inform does.
_ACT_NAMES = {"expl-conf": "confirm", "impl-conf": "inform"}


class Hyphenated(BaseModel):
    """A record of the challenge's, whose keys have hyphens."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"))


class LoggedAct(Hyphenated):
    """An act as the challenge writes it: a request is the pair ("slot", name)."""

    act: str
    slots: Items[tuple[str, str | int | float | bool | None]] = []


class _Output(Hyphenated):
    transcript: str = ""
    dialog_acts: Items[LoggedAct] = []


class _AsrHypothesis(Hyphenated):
    asr_hyp: str
    score: float


class _SluHypothesis(Hyphenated):
    slu_hyp: Items[LoggedAct]


class _Live(Hyphenated):
    asr_hyps: Items[_AsrHypothesis]
    slu_hyps: Items[_SluHypothesis] = []


class _Input(Hyphenated):
    live: _Live


class LoggedTurn(Hyphenated):
    """What the live system said and heard."""

    output: _Output
    input: _Input


class LabelledTurn(Hyphenated):
    """The labels of scheme A."""

    goal_labels: dict[str, str]
    method_label: str = NO_METHOD
    requested_slots: Items[str] = []


class _Log(Hyphenated):
    session_id: str
    turns: Items[LoggedTurn]


class _Labels(Hyphenated):
    session_id: str = ""
    turns: Items[LabelledTurn]


_LOG, _LABELS = TypeAdapter(_Log), TypeAdapter(_Labels)


@dataclass(frozen=True)
class Call:
    """One call, with the parts that the challenge's scoring needs and a `Dialogue` lacks."""

    folder: Path
    id: str
    turns: list[LoggedTurn]
    labels: list[LabelledTurn]  # empty where the calls have none

    def dialogue(self) -> Dialogue:
        """The call as a tracker sees it: the system's words and acts, and the live ASR."""
        turns = [_turn(turn) for turn in self.turns]
        for turn, label in zip(turns, self.labels, strict=False):
            method = {} if fold(label.method_label) == NO_METHOD else {METHOD: label.method_label}
            turn |= {"state": label.goal_labels | method, "requests": label.requested_slots}
        with located(self.folder):
            return Dialogue.from_dict({"id": self.id, "turns": turns}, source=str(self.folder))


def find_calls(path: Path) -> list[Path]:
    """The calls that a list, an archive's folder, a call or any folder of calls stands for."""
    if path.suffix.lower() == LIST_SUFFIX:
        return _listed_calls(path)
    if path.name in (LOG_FILE, LABEL_FILE):
        return [path.parent]
    if lists := sorted((path / _CONFIG).glob(f"*{LIST_SUFFIX}")):
        return list(dict.fromkeys(call for each in lists for call in _listed_calls(each)))
    return sorted({file.parent for name in (LOG_FILE, LABEL_FILE) for file in path.rglob(name)})


def find_ontology(path: Path) -> Path | None:
    """The ontology of the archive that `path` is in, if it has one that is clearly meant."""
    for folder in (path.resolve(), *path.resolve().parents):
        if found := sorted((folder / _CONFIG).glob("ontology_*.json")):
            own = [file for file in found if file.stem.partition("_")[2] in path.name] or found
            return own[0] if len(own) == 1 else None
    return None


def read_calls(folders: Sequence[Path], *, labelled: bool) -> Iterator[Call]:
    """Yield the calls. All must have labels if `labelled`, or if any has."""
    labelled = labelled or any((folder / LABEL_FILE).exists() for folder in folders)
    for folder in folders:
        log = read_json(folder / LOG_FILE, _LOG, DialogueError)
        labels = _read_labels(folder / LABEL_FILE, log) if labelled else []
        yield Call(folder, log.session_id, log.turns, labels)


def _read_labels(path: Path, log: _Log) -> list[LabelledTurn]:
    labels = read_json(path, _LABELS, DialogueError)
    if len(labels.turns) != len(log.turns) or labels.session_id not in ("", log.session_id):
        raise DialogueError(
            f"{path}: it labels {len(labels.turns)} turns of {quoted(labels.session_id)}, and "
            f"{LOG_FILE} has {len(log.turns)} of {quoted(log.session_id)}; restore the call."
        )
    return labels.turns


def _listed_calls(path: Path) -> list[Path]:
    with located(path):
        lines = read_lines(path, _LONGEST_PATH, DialogueError)
        names = [(number, line.strip().replace("\\", "/")) for number, line in lines]
    above = path.resolve().parents
    root = next((folder / "data" for folder in above[:3] if (folder / "data").is_dir()), above[0])
    for number, name in names:
        if not os.path.isdir(root / name):  # noqa: PTH112 (Path raises for an impossible name)
            raise DialogueError(
                f"{path}: line {number}: the call {quoted(name)} is not in {root}; restore it, or "
                "remove the line."
            )
    return [root / name for _, name in names]


def _turn(turn: LoggedTurn) -> dict[str, Any]:
    heard = turn.input.live.asr_hyps
    return {
        "system": turn.output.transcript,
        "acts": [converted for act in turn.output.dialog_acts for converted in _acts(act)],
        "user": [{"text": each.asr_hyp, "logprob": each.score} for each in heard],
    }


def _acts(logged: LoggedAct) -> list[dict[str, Any]]:
    act = _ACT_NAMES.get(fold(logged.act), logged.act)
    return [
        {"act": act, "slot": value}
        if slot == "slot"
        else {"act": act, "slot": slot, "value": value}
        for slot, value in logged.slots
    ] or [{"act": act}]
