"""The kinds of model, and what the tracker needs of each."""

from collections.abc import Sequence
from importlib import import_module
from typing import Protocol

from belieftrack.choices import Kind
from belieftrack.dialogue import Turn
from belieftrack.errors import DialogueError, ModelError, quoted
from belieftrack.models.folder import ModelFolder
from belieftrack.schema import Schema
from belieftrack.state import State


class Model(Protocol):
    """A trained network bound to a schema."""

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""

    def rebound(self, schema: Schema) -> "Model":
        """The same model with another schema."""

    def steps(self, turns: Sequence[tuple[State, Turn]]) -> list[State]:
        """The state after each of these independent turns. Safe to call from several threads."""


def refuse_candidates(turn: Turn) -> None:
    """For the kinds that choose only among the schema's values."""
    if turn.candidates:
        raise DialogueError(
            "this kind of model takes no 'candidates'; list them in the schema, or use an "
            "`encoder` model."
        )


def load_model(folder: ModelFolder, schema: Schema) -> Model:
    """Load whichever kind of model a folder holds."""
    if folder.kind not in list(Kind):
        raise ModelError(
            f"{folder.path}: this release has no model kind {quoted(folder.kind)}; "
            "upgrade belieftrack."
        )
    # Imported only now, since ONNX Runtime is slow to import.
    model: Model = import_module(f"belieftrack.models.{folder.kind}.model").load(folder, schema)
    return model
