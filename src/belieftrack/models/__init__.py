"""The kinds of model, and what the tracker needs of each."""

from typing import Protocol

from belieftrack.dialogue import Turn
from belieftrack.errors import ModelError, quoted
from belieftrack.models.folder import ModelFolder
from belieftrack.schema import Schema
from belieftrack.state import State


class Model(Protocol):
    """A trained network bound to a schema."""

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""

    def step(self, state: State, turn: Turn) -> State:
        """Return the state after a turn. Safe to call from several threads."""


def load_model(folder: ModelFolder, schema: Schema) -> Model:
    """Load whichever kind of model a folder holds."""
    if folder.kind != "encoder":
        raise ModelError(
            f"{folder.path}: this release has no model kind {quoted(folder.kind)}; "
            "upgrade belieftrack."
        )

    from belieftrack.models.encoder.model import EncoderModel  # ONNX Runtime is slow to import

    return EncoderModel.load(folder, schema)
