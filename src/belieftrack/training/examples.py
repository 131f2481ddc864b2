"""Turns as independent examples, for the kinds that are trained on the gold previous state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from belieftrack.beliefs import Held
from belieftrack.dialogue import Dialogue, Turn


@dataclass(frozen=True)
class Example:
    """A turn with the gold state before it and after it."""

    turn: Turn
    before: Held
    after: Held


AnyExample = TypeVar("AnyExample", bound=Example)


def examples_of(dialogues: Sequence[Dialogue]) -> list[Example]:
    """Split dialogues with resolved labels into independent turns (teacher forcing)."""
    examples = []
    for dialogue in dialogues:
        before: Held = {}
        for turn in dialogue.turns:
            after = turn.state or {}
            if turn.heard():
                examples.append(Example(turn, before, after))
            before = after
    return examples
