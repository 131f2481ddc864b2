"""The rule-based update (equations 2 and 3), which the learned ones replace.

Its scores are no distribution, and a goal outlives its score: it stays until another reaches 0.5.
"""

from collections.abc import Sequence

from belieftrack.beliefs import Held
from belieftrack.models.nbt.candidates import NONE, Candidates
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE


def apply_rule(
    candidates: Candidates, estimates: Array, scores: Array, goals: Held, weight: float
) -> tuple[Array, dict[str, Sequence[str]]]:
    """The scores and goals after a turn, given the turn-level estimates y and lambda."""
    scores = weight * estimates + (1 - weight) * scores
    decided: dict[str, Sequence[str]] = {}
    for slot in candidates.slots:
        own, before = candidates.ranges[slot.name], goals.get(slot.name, ())
        columns = own.start + (scores[own] >= 0.5).nonzero()[0]
        detected = [
            v for i in sorted(columns, key=scores.item) if (v := candidates.pairs[i].value) != NONE
        ]
        if not detected:
            decided[slot.name] = before
        elif slot.multiple and detected[-1] != DONTCARE:
            decided[slot.name] = sorted({*before, *detected} - {DONTCARE})
        else:
            decided[slot.name] = detected[-1:]
    return scores, decided
