"""WOZ 2.0 (Wen et al. 2017; Mrkšić et al. 2017) in the Neural Belief Tracker's layout."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, TypeAdapter

from belieftrack.errors import DialogueError
from belieftrack.formats.ontologies import REQUEST
from belieftrack.schema import DONTCARE
from belieftrack.validation import Items, fold, validate

# The translations' words for dontcare, then the English files' typos. A fourth typo is a stray
# space. Each repair is what the German and Italian files say.
_RESPELLINGS = {
    "es ist egal": DONTCARE,
    "non importa": DONTCARE,
    "center": "centre",
    "east side": "east",
    "corsican": "corsica",
}


class _Turn(BaseModel):
    transcript: str
    asr: Items[tuple[str, float]] = []
    system_transcript: str = ""
    system_acts: Items[str | tuple[str, str]] = []
    turn_label: Items[tuple[str, str]]


class _Dialogue(BaseModel):
    dialogue_idx: int | str | None = None
    dialogue: Items[_Turn]


_DIALOGUE = TypeAdapter(_Dialogue)


def is_dialogue(data: object) -> bool:
    """Whether a parsed record is in this format."""
    return isinstance(data, dict) and "dialogue" in data and "turns" not in data


def convert_dialogue(data: object) -> dict[str, Any]:
    """Rewrite a WOZ dialogue in belieftrack's own format."""
    woz = validate(_DIALOGUE, data, DialogueError)
    name = None if woz.dialogue_idx is None else str(woz.dialogue_idx)
    return {"id": name, "turns": list(_turns(woz.dialogue))}


def _turns(turns: list[_Turn]) -> Iterator[dict[str, Any]]:
    # Like the authors' code, accumulate `turn_label`: `belief_state` has gaps and repeats.
    state: dict[str, str] = {}
    for turn in turns:
        state = state | {
            slot: _respelled(v) for slot, v in turn.turn_label if fold(slot) != REQUEST
        }
        yield {
            "system": turn.system_transcript,
            "acts": [_act(act) for act in turn.system_acts],
            "user": [{"text": text, "score": score} for text, score in turn.asr] or turn.transcript,
            "state": state,
            "requests": [value for slot, value in turn.turn_label if fold(slot) == REQUEST],
        }


def _act(act: str | tuple[str, str]) -> dict[str, str]:
    if isinstance(act, str):
        return {"act": "request", "slot": act}
    return {"act": "confirm", "slot": act[0], "value": _respelled(act[1])}


def _respelled(value: str) -> str:
    return _RESPELLINGS.get(fold(value), value.strip())
