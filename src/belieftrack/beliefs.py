"""From a model's probabilities to a State, and back. The same for every kind of model."""

from __future__ import annotations

import math
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from belieftrack import limits
from belieftrack.schema import DONTCARE, OTHER, Schema, Slot
from belieftrack.state import State, Value
from belieftrack.validation import as_text

Belief = dict[str, float]
Held = Mapping[str, Sequence[str]]  # by slot: the values that it has

# These bound a state's size, whatever the schema or the length of the conversation.
_MOST_VALUES = 10
_MOST_LIST_VALUES = 100
_LEAST_PROBABILITY = 1e-4
_PRECISION = 1e6

# A smaller chance of change counts as none. Otherwise every idle turn would take a little from
# a belief, and a long enough conversation would forget what the user said.
LEAST_CHANGE = 0.02


@dataclass(frozen=True)
class Prior:
    """The state before a turn, read under a schema that may have changed since it was made."""

    schema: Schema
    beliefs: Mapping[str, Belief]
    held: Mapping[str, tuple[str, ...]]
    mentions: Mapping[str, Mapping[str, str]]  # by slot, then by value

    @classmethod
    def of(cls, state: State, schema: Schema, unlisted: Container[str] = ()) -> Prior:
        """Carry a state over by slot name. The slots in `unlisted` may hold any value."""
        beliefs = _carried_beliefs(state, schema, unlisted)
        held = {name: held_values(slot, beliefs[name]) for name, slot in schema.slots.items()}
        mentions = {}
        for name, said in state.mentions.items():
            mentions[name] = dict(zip(stated_values(state, name), _listed(said), strict=False))
        return cls(schema, beliefs, held, mentions)

    def followed_by(
        self,
        beliefs: Mapping[str, Belief],
        requests: Mapping[str, float],
        mentions: Mapping[str, Mapping[str, str]],
        memory: Mapping[str, Any] | None = None,
        decided: Held | None = None,
    ) -> State:
        """The next state: the beliefs trimmed, and the values read off them unless `decided`."""
        slots = self.schema.slots
        trimmed = {name: _trimmed(slot, beliefs[name]) for name, slot in slots.items()}
        values: dict[str, Value] = {}
        quotes: dict[str, str | list[str]] = {}
        for name, slot in slots.items():
            held = held_values(slot, trimmed[name]) if decided is None else tuple(decided[name])
            if not held:
                continue
            known = {**self.mentions.get(name, {}), **mentions.get(name, {})}
            words = [known.get(value, "")[: limits.VALUE_CHARACTERS] for value in held]
            values[name] = typed_value(slot, held)
            if any(words):
                quotes[name] = words if isinstance(values[name], list) else words[0]
        asked = {name: round(requests[name], 6) for name in self.schema.requests}
        return State(values, trimmed, asked, quotes, memory or {})


def initial_state(schema: Schema, now: date | None = None) -> State:
    """The state before the first turn: nothing is given and nothing is asked for."""
    return State(
        belief={name: {} for name in schema.slots},
        requests=dict.fromkeys(schema.requests, 0.0),
        memory={"now": now.isoformat()} if now else {},
    )


def typed_value(slot: Slot, held: Sequence[str]) -> Value:
    """A slot's entry in `state.values`."""
    is_list = slot.multiple and list(held) != [DONTCARE]
    return [slot.typed(value) for value in held] if is_list else slot.typed(held[0])


def stated_values(state: State, name: str) -> tuple[str, ...]:
    """A slot's entry in `state.values`, spelled as beliefs spell values."""
    return tuple(map(as_text, _listed(state.values.get(name, []))))


def _listed(item: Any) -> list[Any]:
    return item if isinstance(item, list) else [item]


def _carried_beliefs(state: State, schema: Schema, unlisted: Container[str]) -> dict[str, Belief]:
    beliefs: dict[str, Belief] = {name: {} for name in schema.slots}
    for name, stored in state.belief.items():
        if not stored or not (slot := schema.slots.get(name) or schema.find_slot(name)):
            continue
        belief: Belief = {}
        resolve = slot.normalised if slot.name in unlisted else slot.resolve
        for label, probability in stored.items():
            # A value that the schema has dropped is no longer given.
            if value := label if label == OTHER or label in slot.values else resolve(label):
                belief[value] = min(1.0, belief.get(value, 0.0) + probability)
        total = sum(belief.values())
        if not slot.multiple and total > 1 + 1 / _PRECISION:  # it was a list when it was saved
            belief = {value: probability / total for value, probability in belief.items()}
        beliefs[slot.name] = belief
    return beliefs


def held_values(slot: Slot, belief: Mapping[str, float]) -> tuple[str, ...]:
    """The values that a belief settles on: none, one, or several for a `multiple` slot."""
    if not belief:
        return ()
    values = sorted(belief.keys() - {OTHER})
    if slot.multiple:
        likely = tuple(value for value in values if belief[value] > 0.5)
        return tuple(value for value in likely if value != DONTCARE) or likely
    best = max(values, key=belief.__getitem__, default=None)
    return () if best is None or belief[best] < not_given(belief) else (best,)


def not_given(belief: Mapping[str, float]) -> float:
    """The probability that a single-valued slot has no value."""
    return max(0.0, 1.0 - sum(belief.values()))


def _trimmed(slot: Slot, belief: Belief) -> Belief:
    if not belief:
        return belief
    likely = [value for value, p in belief.items() if p >= _LEAST_PROBABILITY and value != OTHER]
    likely.sort(key=lambda value: (-belief[value], value))
    kept = {v: belief[v] for v in likely[: _MOST_LIST_VALUES if slot.multiple else _MOST_VALUES]}
    if not slot.multiple:
        kept[OTHER] = sum(p for value, p in belief.items() if value not in kept)
    return {value: short for value, p in kept.items() if (short := _rounded_down(p))}


def _rounded_down(probability: float) -> float:
    # Down, so that a belief never sums above 1; the nudge leaves a rounded number as it is.
    return min(1.0, max(0, math.floor(probability * _PRECISION + 1e-4)) / _PRECISION)
