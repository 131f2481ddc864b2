"""The Schema-Guided Dialogue challenge's joint goal accuracy (Rastogi et al. 2020).

Each frame, which is one service in one turn, is scored alone. A listed value is right or wrong,
an open one scores its fuzzy match with the best accepted spelling, and a frame scores the product.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz import fuzz, utils

from belieftrack.beliefs import stated_values
from belieftrack.dialogue import Turn
from belieftrack.evaluation.scoring import TurnScore, score_turn
from belieftrack.schema import Schema, Slot
from belieftrack.state import State


class Frame(NamedTuple):
    """One service's score in one turn, and how the same slots fare under exact match."""

    service: str
    score: float
    exact: TurnScore


def score_frames(schema: Schema, turn: Turn, state: State) -> Iterator[Frame]:
    """Score the services that a turn with resolved labels is about."""
    for service in turn.domains:
        own = schema.within([service])
        scores = (_slot_score(slot, turn, state) for slot in own.slots.values() if slot.goal)
        yield Frame(service, math.prod(scores), score_turn(own, turn, state))


def _slot_score(slot: Slot, turn: Turn, state: State) -> float:
    gold, predicted = (turn.state or {}).get(slot.name, ()), stated_values(state, slot.name)
    if not (gold and predicted and slot.is_open):
        return gold == predicted
    spellings = *gold, *(turn.spellings or {}).get(slot.name, ())
    ratios = (
        fuzz.token_sort_ratio(s, predicted[0], processor=utils.default_process) for s in spellings
    )
    return round(max(ratios)) / 100
