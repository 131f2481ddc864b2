"""One predicted state against its gold state."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from belieftrack.beliefs import not_given, stated_values
from belieftrack.dialogue import Turn
from belieftrack.schema import OTHER, Schema, Slot
from belieftrack.state import State
from belieftrack.validation import fold

CONVENTION = (
    "All turns count. A value is right only if it equals the gold one, apart from case and "
    "spacing; no synonym map is used. WOZ's four label typos are repaired when it is read."
)


@dataclass(frozen=True, slots=True)
class Mistake:
    """A slot whose value is not the gold one. No values means "not given"."""

    slot: str
    gold: tuple[str, ...]
    predicted: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TurnScore:
    """How one turn went. The joint state is the product of the slots' beliefs."""

    mistakes: tuple[Mistake, ...]
    is_right: bool  # whether every goal slot is
    confidence: float  # the probability of the predicted joint state
    l2: float  # squared distance from the joint belief to the gold state, from 0 to 2
    requests_right: bool | None  # None where requests are not labelled


def score_turn(schema: Schema, turn: Turn, state: State) -> TurnScore:
    """Score a state against a turn whose labels have been resolved."""
    mistakes = []
    confidence = gold_probability = sum_of_squares = 1.0
    for name, slot in schema.slots.items():
        belief, gold = state.belief[name], (turn.state or {}).get(name, ())
        predicted = stated_values(state, name)
        if others := gold and (turn.spellings or {}).get(name):
            belief, predicted = _respelled(belief, predicted, others, gold[0])
        if set(map(fold, predicted)) != set(map(fold, gold)):
            mistakes.append(Mistake(name, gold, predicted))
        if slot.goal:
            confidence *= _probability(slot, belief, predicted)
            gold_probability *= _probability(slot, belief, gold)
            sum_of_squares *= _sum_of_squares(slot, belief)
    asked = {name for name, probability in state.requests.items() if probability > 0.5}
    return TurnScore(
        mistakes=tuple(mistakes),
        is_right=not any(schema.slots[mistake.slot].goal for mistake in mistakes),
        confidence=confidence,
        l2=1 - 2 * gold_probability + sum_of_squares,
        requests_right=(
            None if turn.requests is None or not schema.requests else asked == set(turn.requests)
        ),
    )


def _respelled(
    belief: Mapping[str, float], predicted: Sequence[str], others: Sequence[str], gold: str
) -> tuple[dict[str, float], tuple[str, ...]]:
    """Make one value of all the spellings that the corpus accepts."""
    accepted = dict.fromkeys(map(fold, (gold, *others)), gold)
    merged: dict[str, float] = defaultdict(float)
    for value, probability in belief.items():
        merged[accepted.get(fold(value), value)] += probability
    return merged, tuple(accepted.get(fold(value), value) for value in predicted)


def _probability(slot: Slot, belief: Mapping[str, float], values: Sequence[str]) -> float:
    wanted = set(map(fold, values))
    listed = {fold(value): probability for value, probability in belief.items()}
    if not wanted <= listed.keys():
        return 0.0
    if slot.multiple:
        return math.prod(p if value in wanted else 1 - p for value, p in listed.items())
    return listed[wanted.pop()] if wanted else not_given(belief)


def _sum_of_squares(slot: Slot, belief: Mapping[str, float]) -> float:
    if slot.multiple:
        return math.prod(p * p + (1 - p) ** 2 for p in belief.values())
    # "<other>" is spread over many values, so its squares add next to nothing.
    return sum(p * p for value, p in belief.items() if value != OTHER) + not_given(belief) ** 2
