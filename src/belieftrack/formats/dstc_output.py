"""The tracker output of DSTC2 and DSTC3."""

import json
from collections.abc import Iterable, Mapping, Sequence
from math import floor
from pathlib import Path
from typing import Annotated

from pydantic import ConfigDict, Field, TypeAdapter

from belieftrack.dialogue import Dialogue
from belieftrack.errors import DialogueError
from belieftrack.formats.dstc import Hyphenated
from belieftrack.formats.files import read_json
from belieftrack.formats.ontologies import METHOD, NO_METHOD
from belieftrack.schema import OTHER, Schema, Slot
from belieftrack.state import State
from belieftrack.validation import Items

_LEAST_SPREAD = 0.01  # less changes no figure, and would list every value in every turn

# Rounding can leave a score just below 0. Scores that sum above 1 are normalised.
_Score = Annotated[float, Field(ge=-0.001, le=1_000_000_000, allow_inf_nan=False)]


class _Record(Hyphenated):
    model_config = ConfigDict(populate_by_name=True)


class JointGoal(_Record):
    """One hypothesis about all the goal slots."""

    slots: dict[str, str]
    score: _Score


class TrackedTurn(_Record):
    """A tracker's beliefs after one turn. Without joint goals, the slots are independent."""

    goal_labels: dict[str, dict[str, _Score]]
    goal_labels_joint: Items[JointGoal] | None = None
    method_label: dict[str, _Score] = Field(default_factory=dict)
    requested_slots: dict[str, _Score] = Field(default_factory=dict)


class Session(_Record):
    """A tracker's beliefs over one call."""

    session_id: str
    turns: Items[TrackedTurn]


class _Output(_Record):
    dataset: str = ""
    wall_time: float = 0.0
    sessions: Items[Session]


def read_sessions(path: Path) -> list[Session]:
    """Read any tracker's output."""
    return read_json(path, TypeAdapter(_Output), DialogueError).sessions


def as_json(dataset: str, seconds: float, sessions: Iterable[Session]) -> str:
    """Write the whole document."""
    output = _Output(dataset=dataset, wall_time=seconds, sessions=list(sessions))
    return json.dumps(output.model_dump(by_alias=True, exclude_none=True), separators=(",", ":"))


def as_session(schema: Schema, dialogue: Dialogue, states: Sequence[State]) -> Session:
    """Put a dialogue's states in the challenge's terms."""
    turns = [as_turn(schema, state) for state in states]
    return Session(session_id=str(dialogue.id), turns=turns)


def as_turn(schema: Schema, state: State) -> TrackedTurn:
    """Put one state in the challenge's terms."""
    goals = {name: _named(schema.slots[name], b) for name, b in state.belief.items() if b}
    method = goals.pop(METHOD, {})
    method[NO_METHOD] = max(0.0, round(1 - sum(method.values()), 6))
    return TrackedTurn(goal_labels=goals, method_label=method, requested_slots=dict(state.requests))


def _named(slot: Slot, belief: Mapping[str, float]) -> dict[str, float]:
    """The format has no "<other>" and reads missing mass as "not given", so it is spread out."""
    named = {value: p for value, p in belief.items() if value != OTHER}
    if belief.get(OTHER, 0.0) >= _LEAST_SPREAD:
        omitted = [value for value in slot.values if value not in named]
        named |= {value: floor(belief[OTHER] / len(omitted) * 1e6) / 1e6 for value in omitted}
    return named
