"""The named alternatives of training. The command line lists them, so this imports little."""

from enum import StrEnum
from typing import TypeVar

from belieftrack.errors import ModelError, quoted, suggest

C = TypeVar("C", bound=StrEnum)


class Kind(StrEnum):
    """The kinds of model. Each is a package in `models`, with a `model` and a `recipe` module."""

    encoder = "encoder"
    nbt = "nbt"
    rnn = "rnn"


class Update(StrEnum):
    """The Neural Belief Tracker's belief updates."""

    rule = "rule"
    interpolation = "interpolation"
    one_step = "one-step"
    constrained = "constrained"
    combined = "combined"


class Utterance(StrEnum):
    """The Neural Belief Tracker's utterance encoders."""

    cnn = "cnn"
    dnn = "dnn"


def chosen(choices: type[C], name: str) -> C:
    """The alternative of that name."""
    if name not in list(choices):
        remedy = suggest(name, map(str, choices))
        raise ModelError(f"there is no {choices.__name__.lower()} {quoted(name)}; {remedy}")
    return choices(name)
