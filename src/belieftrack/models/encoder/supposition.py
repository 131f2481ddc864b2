"""Reading the answer to "Did you say large?" when the belief in large is doubtful.

The network is trained on certain states. If large is held, "yes" changes nothing and "no" clears
it; if not, "yes" takes it and "no" changes nothing. Either reading alone would leave one answer
without effect, so such a turn is read both ways, and each updates its own share of the belief.
"""

from typing import NamedTuple

from belieftrack.beliefs import Prior
from belieftrack.models.encoder.situation import Situation

_DOUBTFUL = 0.05, 0.95


class Supposition(NamedTuple):
    """The doubtful values that the system asks about, and the turn with their holding reversed."""

    values: dict[str, str]
    situation: Situation


def supposition(prior: Prior, situation: Situation) -> Supposition | None:
    """None unless the system puts a doubtful value to the user."""
    values, system = {}, situation.turn.system
    asked = {act.slot for act in situation.acts if act.act != "inform"}
    for name, belief in prior.beliefs.items():
        slot = prior.schema.slots[name]
        if not belief or slot.multiple or (situation.acts and name not in asked):
            continue
        named = situation.named.get(name) or [value for value in belief if value in system]
        if len(named) == 1 and _DOUBTFUL[0] < belief.get(named[0], 0) < _DOUBTFUL[1]:
            values[name] = named[0]
    if not values:
        return None
    flipped = {
        name: () if value in prior.held[name] else (value,) for name, value in values.items()
    }
    held = {**prior.held, **flipped}
    return Supposition(
        values, Situation(situation.catalogue, situation.turn, held, situation.context)
    )
