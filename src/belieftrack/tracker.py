"""The one door to every kind of model."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from pydantic import TypeAdapter

from belieftrack.batching import tracked
from belieftrack.beliefs import initial_state
from belieftrack.dialogue import Day, DialogueSource, Turn, as_dialogues
from belieftrack.errors import DialogueError, StateError, located, quoted
from belieftrack.formats.schemas import SchemaSource, as_schema
from belieftrack.management import JointState, assigned, joint_states
from belieftrack.models import Model, load_model
from belieftrack.models.folder import ModelFolder
from belieftrack.schema import Scalar, Schema
from belieftrack.state import State
from belieftrack.validation import validate
from belieftrack.workers import usable_cores

_NOW: TypeAdapter[date | None] = TypeAdapter(Day | None)


class Tracker:
    """A model with a schema. It keeps nothing of a conversation, so threads may share one."""

    def __init__(self, model: Model, *, threads: int = 1) -> None:
        self._model = model
        self._threads = threads

    @classmethod
    def load(
        cls,
        model: str | os.PathLike[str] | None = None,
        *,
        schema: SchemaSource | None = None,
        threads: int | None = None,
    ) -> Tracker:
        """Open a model folder, by default the bundled general model.

        `schema` (a file, its contents or a Pydantic model) replaces the model's own.
        `update` always runs on the calling thread. `track` uses `threads` threads, by default one
        per core.
        """
        if threads is not None and threads < 1:
            raise ValueError(f"threads must be at least 1, not {threads}")
        folder = ModelFolder.named(model)
        chosen = folder.schema() if schema is None else as_schema(schema)
        return cls(load_model(folder, chosen), threads=threads or usable_cores())

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""
        return self._model.schema

    def with_schema(self, schema: SchemaSource) -> Tracker:
        """The same model with another schema. This tracker stays as it is."""
        return Tracker(self._model.rebound(as_schema(schema)), threads=self._threads)

    def start(self, *, now: date | str | None = None) -> State:
        """The state before the first turn. Dates such as "tomorrow" count from `now`, or today."""
        with located("now"):
            return initial_state(self.schema, validate(_NOW, now, DialogueError))

    def update(
        self,
        state: State,
        user: str | Sequence[str | Mapping[str, Any]],
        *,
        system: str | None = None,
        acts: Sequence[Mapping[str, Any]] | None = None,
        candidates: Mapping[str, Sequence[Scalar]] | None = None,
        domains: Sequence[str] | None = None,
    ) -> State:
        """Return the state after the user's reply, a text or an n-best list, to the system.

        `candidates` gives slots this conversation's own values, from this turn on. `domains` are
        the only ones that the turn can be about.
        """
        setting = {"system": system, "acts": acts, "candidates": candidates, "domains": domains}
        return self.step(state, Turn.from_dict({"user": user, **setting}))

    def step(self, state: State, turn: Turn) -> State:
        """`update`, for a turn of a `Dialogue`."""
        return self._model.steps([(_checked(state), turn)])[0]

    def set(self, state: State, values: Mapping[str, Any], *, probability: float = 1.0) -> State:
        """Give slots values from the application, or with None clear them."""
        return assigned(self.schema, _checked(state), values, probability)

    def clear(self, state: State, *slots: str) -> State:
        """Make slots not given."""
        return self.set(state, dict.fromkeys(slots))

    def joint_states(self, state: State, count: int = 5) -> list[JointState]:
        """The most probable whole states, each as its values and its probability."""
        return joint_states(self.schema, _checked(state), count)

    def track(self, dialogues: Iterable[DialogueSource]) -> Iterator[list[State]]:
        """Yield each dialogue's states in order, exactly as `update` would give them."""
        return tracked(self._model, as_dialogues(dialogues), self._threads)


def _checked(state: State) -> State:
    if not isinstance(state, State):
        raise StateError(
            f"found {quoted(state)} for the state; pass what start(), update() or "
            "State.from_json() returned."
        )
    return state
