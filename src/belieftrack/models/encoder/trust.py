"""Finding on validation dialogues how far the skimmer can be trusted."""

from collections.abc import Iterator
from itertools import accumulate

from belieftrack.beliefs import initial_state
from belieftrack.dialogue import Dialogue
from belieftrack.evaluation.scoring import score_turn
from belieftrack.models.encoder.calibration import Validation
from belieftrack.models.encoder.cascade import Cascade
from belieftrack.models.encoder.doubt import doubt
from belieftrack.models.encoder.model import EncoderModel

_MOST_DOUBT = 0.1
_UNTESTED_DOUBT = 0.02  # the most, where there are too few turns to show that more is safe
_ENOUGH_TURNS = 500
_MOST_LOST = 0.001  # share of turns that skimming may get wrong, beyond those that it mends


def most_doubt(validation: Validation) -> float:
    """The most doubt up to which the skimmer does as well as the networks."""
    compared = sorted(
        pair
        for model, dialogues in validation
        for dialogue in dialogues
        for pair in _compared(model, dialogue)
    )
    cap = _MOST_DOUBT if len(compared) >= _ENOUGH_TURNS else _UNTESTED_DOUBT
    below = [pair for pair in compared if pair[0] < cap]
    thresholds = [*(doubted for doubted, _ in below), cap]
    lost = accumulate((loss for _, loss in below), initial=0)
    return max(t for t, n in zip(thresholds, lost, strict=True) if n <= _MOST_LOST * len(compared))


def _compared(model: EncoderModel, dialogue: Dialogue) -> Iterator[tuple[float, int]]:
    """For each turn, the skimmer's doubt, and 1 or -1 if it does worse or better."""
    assert model.cascade.skimmer
    alone = Cascade([model.cascade.skimmer]), Cascade(model.cascade.networks)
    state = initial_state(model.schema, dialogue.now)
    for turn in dialogue.turns:
        prior, setting = model.situate(state, turn)
        quick, close = (list(cascade.read([setting])[0]) for cascade in alone)
        skimmed, state = (model.advance(prior, setting.situation, r) for r in (quick, close))
        scores = (score_turn(model.schema, turn, each) for each in (skimmed, state))
        ours, theirs = (len(each.mistakes) + (each.requests_right is False) for each in scores)
        doubted = max((reading.score * doubt(reading) for reading in quick), default=0)
        yield doubted, (ours > theirs) - (ours < theirs)
