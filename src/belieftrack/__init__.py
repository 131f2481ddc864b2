"""A dialogue state tracker: what the user wants, with honest probabilities, in milliseconds."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from belieftrack.dialogue import Dialogue
    from belieftrack.errors import BeliefTrackError
    from belieftrack.evaluation.metrics import evaluate
    from belieftrack.schema import Schema
    from belieftrack.sources import load_dialogues, load_schema
    from belieftrack.state import State
    from belieftrack.tracker import Tracker
    from belieftrack.training.pipeline import train as train

# `train` is left out, so that `import *` works without PyTorch.
__all__ = [
    "BeliefTrackError",
    "Dialogue",
    "Schema",
    "State",
    "Tracker",
    "evaluate",
    "load_dialogues",
    "load_schema",
]

# Imported on first use: `train` needs PyTorch, and `belieftrack --help` needs none of them.
_MODULES = {
    "BeliefTrackError": "errors",
    "Dialogue": "dialogue",
    "Schema": "schema",
    "State": "state",
    "Tracker": "tracker",
    "evaluate": "evaluation.metrics",
    "load_dialogues": "sources",
    "load_schema": "sources",
    "train": "training.pipeline",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'belieftrack' has no attribute {name!r}")
    return getattr(import_module(f"belieftrack.{_MODULES[name]}"), name)
