"""The one door to every kind of model."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import Any

from belieftrack.beliefs import initial_state
from belieftrack.dialogue import Dialogue, DialogueSource, Turn, as_dialogues
from belieftrack.errors import DialogueError, ModelError, StateError, quoted
from belieftrack.formats.schemas import read_schema
from belieftrack.models import Model, load_model
from belieftrack.models.folder import ModelFolder
from belieftrack.schema import Schema
from belieftrack.state import State

SchemaSource = Schema | Mapping[str, Any] | str | os.PathLike[str]

_DIALOGUES_AHEAD = 4  # per thread: enough to keep each busy, few enough to stay lazy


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
        """Open a model folder. `schema`, a file or its contents, replaces the model's own.

        `update` always runs on the calling thread. `track` uses `threads` threads, by default
        one per core.
        """
        if model is None:
            raise ModelError("no model was named; make one with `belieftrack train` and name it.")
        if threads is not None and threads < 1:
            raise ValueError(f"threads must be at least 1, not {threads}")
        folder = ModelFolder.open(Path(model))
        tracked = folder.schema() if schema is None else as_schema(schema)
        return cls(load_model(folder, tracked), threads=threads or usable_cores())

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""
        return self._model.schema

    def start(self) -> State:
        """The state before the first turn: nothing is given."""
        return initial_state(self.schema)

    def update(
        self,
        state: State,
        user: str | Sequence[str | Mapping[str, Any]],
        *,
        system: str | None = None,
        acts: Sequence[Mapping[str, Any]] | None = None,
    ) -> State:
        """Return the state after the user's reply, a text or an n-best list, to the system."""
        if not isinstance(state, State):
            raise StateError(
                f"found {quoted(state)} for the state; pass what start(), update() or "
                "State.from_json() returned."
            )
        turn = Turn.from_dict({"user": user, "system": system, "acts": acts})
        return self._model.step(state, turn)

    def track(self, dialogues: Iterable[DialogueSource]) -> Iterator[list[State]]:
        """Yield each dialogue's states in order, exactly as `update` would give them."""
        pending: deque[Future[list[State]]] = deque()
        with ThreadPoolExecutor(self._threads) as pool:
            try:
                for dialogue in as_dialogues(dialogues):
                    pending.append(pool.submit(self._states, dialogue))
                    if len(pending) >= self._threads * _DIALOGUES_AHEAD:
                        yield pending.popleft().result()
            except DialogueError:  # what came before a bad dialogue is still delivered
                yield from (future.result() for future in pending)
                raise
            yield from (future.result() for future in pending)

    def _states(self, dialogue: Dialogue) -> list[State]:
        return list(accumulate(dialogue.turns, self._model.step, initial=self.start()))[1:]


def as_schema(source: SchemaSource) -> Schema:
    """Accept a schema, the structure of a schema file, or the path of one."""
    if isinstance(source, Schema):
        return source
    if isinstance(source, str | os.PathLike):
        return read_schema(source)
    return Schema.from_dict(source)


def usable_cores() -> int:
    """How many cores this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
