"""Fitting the exported model's calibration on validation dialogues."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from belieftrack.beliefs import Prior, initial_state
from belieftrack.dialogue import Dialogue
from belieftrack.evaluation.metrics import calibration_error
from belieftrack.evaluation.scoring import TurnScore, score_turn
from belieftrack.models.encoder.model import EncoderModel
from belieftrack.models.encoder.update import Calibration, Reading

_TEMPERATURES = 0.8, 1.0, 1.15, 1.3, 1.45, 1.6, 1.8, 2.1
_ECHO_WEIGHTS = 0.0, 0.5, 1.0
_DONTCARE_BIASES = 0.0, -0.7, -1.4, 0.7


def calibrate(model: EncoderModel, dialogues: Sequence[Dialogue]) -> Calibration:
    """Choose the calibration that does best when tracking freely.

    Free-running errors are what users see, and they add up over a dialogue in a way that
    teacher-forced ones do not.
    """
    grid = [Calibration(t, t, weight) for t in _TEMPERATURES for weight in _ECHO_WEIGHTS]
    trials = _run_trials(model, dialogues, grid)
    for_requests = min(trials, key=_Trial.request_cost).model.calibration
    for_goals = min(trials, key=_Trial.goal_cost).model.calibration
    best = replace(for_goals, request_temperature=for_requests.request_temperature)
    biased = [replace(best, dontcare_bias=bias) for bias in _DONTCARE_BIASES]
    return min(_run_trials(model, dialogues, biased), key=_Trial.goal_cost).model.calibration


def _run_trials(
    model: EncoderModel, dialogues: Sequence[Dialogue], calibrations: Sequence[Calibration]
) -> list[_Trial]:
    trials = [_Trial(replace(model, calibration=calibration)) for calibration in calibrations]
    for dialogue in dialogues:
        readings = _recorded(model, dialogue)
        for trial in trials:
            trial.replay(dialogue, readings)
    return trials


@dataclass
class _Trial:
    """How one calibration fares."""

    model: EncoderModel
    scores: list[TurnScore] = field(default_factory=list)
    request_squared_error: float = 0.0

    def replay(self, dialogue: Dialogue, readings: Sequence[Sequence[Reading]]) -> None:
        schema = self.model.schema
        state = initial_state(schema)
        for turn, read in zip(dialogue.turns, readings, strict=True):
            state = self.model.advance(Prior.of(state, schema), read)
            self.scores.append(score_turn(schema, turn, state))
            if (gold := turn.requests) is not None:
                errors = (p - (name in gold) for name, p in state.requests.items())
                self.request_squared_error += sum(error**2 for error in errors)

    def goal_cost(self) -> float:
        # L2 alone is nearly flat across temperatures whose calibration errors differ twofold.
        miscalibration = len(self.scores) * calibration_error(self.scores) / 2
        return sum(score.l2 for score in self.scores) + miscalibration + self._boldness()

    def request_cost(self) -> float:
        return self.request_squared_error + self._boldness()

    def _boldness(self) -> float:
        """Leaving the neutral setting costs about one turn's error, which a few turns won't pay."""
        calibration = self.model.calibration
        corrections = calibration.echo_weight + abs(calibration.dontcare_bias) / 2
        return math.log(calibration.goal_temperature) ** 2 + corrections


def _recorded(model: EncoderModel, dialogue: Dialogue) -> list[list[Reading]]:
    # The network sees only which values are held, and calibration hardly changes that.
    state, readings = initial_state(model.schema), []
    for turn in dialogue.turns:
        prior = Prior.of(state, model.schema)
        readings.append(list(model.read(prior, turn)))
        state = model.advance(prior, readings[-1])
    return readings
