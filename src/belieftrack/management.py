"""What a dialogue manager needs of a state: whole alternatives, and a way to edit it."""

import heapq
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from belieftrack.beliefs import Belief, Prior, not_given, typed_value
from belieftrack.dialogue import Turn, as_day
from belieftrack.errors import DialogueError, quoted
from belieftrack.labels import resolved, slot_named
from belieftrack.schema import DONTCARE, OTHER, Schema, Slot
from belieftrack.state import State, Value


class JointState(NamedTuple):
    """A value for every slot that has one, and the probability that all of that is right."""

    values: dict[str, Value]
    probability: float


def joint_states(schema: Schema, state: State, count: int) -> list[JointState]:
    """Slots are independent, so the best states all extend the best states of the slots so far."""
    beam: list[tuple[float, tuple[tuple[str, str], ...]]] = [(1.0, ())]
    for name, belief in _prior(schema, state).beliefs.items():
        for outcomes in _factors(schema.slots[name], belief):
            extended = (
                (p * q, (*given, (name, value)) if value else given)
                for p, given in beam
                for value, q in outcomes.items()
                if q > 0
            )
            beam = heapq.nlargest(count, extended, key=lambda pair: pair[0])
    states = []
    for probability, given in beam[:count]:
        held: dict[str, list[str]] = {}
        for name, value in sorted(given):
            held.setdefault(name, []).append(value)
        if not any(DONTCARE in values and values[1:] for values in held.values()):
            typed = {name: typed_value(schema.slots[name], held[name]) for name in held}
            states.append(JointState(typed, probability))
    return states


def _factors(slot: Slot, belief: Belief) -> Iterator[Belief]:
    """The slot's independent choices, in which "" stands for nothing."""
    if slot.multiple:
        yield from ({value: p, "": 1 - p} for value, p in belief.items() if value != OTHER)
    elif belief:
        yield {value: p for value, p in belief.items() if value != OTHER} | {"": not_given(belief)}


def assigned(schema: Schema, state: State, values: Mapping[str, Any], probability: float) -> State:
    """The state with these slots' beliefs replaced."""
    if not 0 < probability <= 1:
        raise DialogueError(f"found {quoted(probability)}; give a probability above 0, up to 1.")
    prior = _prior(schema, state)
    beliefs, mentions, decided = dict(prior.beliefs), dict(prior.mentions), dict(prior.held)
    for name, labels in (Turn.from_dict({"user": "", "state": values}).state or {}).items():
        slot = slot_named(schema, name)
        is_unlisted = slot.name in _with_candidates(state)
        held = resolved(slot, labels, schema, _today(state), is_unlisted=is_unlisted)
        beliefs[slot.name] = dict.fromkeys(held, probability)
        decided[slot.name], mentions[slot.name] = held if probability > 0.5 else (), {}
    requests = {name: state.requests.get(name, 0.0) for name in schema.requests}
    return replace(prior, mentions=mentions).followed_by(
        beliefs, requests, {}, state.memory, decided
    )


def _prior(schema: Schema, state: State) -> Prior:
    return Prior.of(state, schema, _with_candidates(state))


def _with_candidates(state: State) -> Mapping[str, Any]:
    candidates = state.memory.get("candidates")
    return candidates if isinstance(candidates, dict) else {}


def _today(state: State) -> date:
    try:
        return as_day(state.memory.get("now"))
    except ValueError:
        return date.today()
