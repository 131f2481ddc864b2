"""Fitting the exported model's calibration on validation dialogues."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from belieftrack.beliefs import Prior, initial_state
from belieftrack.dialogue import Dialogue
from belieftrack.evaluation.metrics import calibration_error
from belieftrack.evaluation.scoring import TurnScore, score_turn
from belieftrack.models.encoder.cascade import Setting
from belieftrack.models.encoder.model import EncoderModel
from belieftrack.models.encoder.reading import Reading
from belieftrack.models.encoder.situation import Situation
from belieftrack.models.encoder.update import Calibration

# One correction is chosen after another.
_SEARCH = (
    ("goal_temperature request_temperature", (0.8, 1.0, 1.15, 1.3, 1.45, 1.6, 1.8, 2.1)),
    ("echo_weight", (0.0, 0.5, 1.0)),
    ("dontcare_bias", (0.0, -0.7, -1.4, 0.7)),
)

_Recording = list[tuple[Situation, list[Reading]]]
Validation = Sequence[tuple[EncoderModel, Sequence[Dialogue]]]  # one network, by schema


def calibrate(validation: Validation, usual_temperature: float = 1.0) -> Calibration:
    """Choose the calibration that does best when tracking freely.

    Free-running errors are what users see, and they add up over a dialogue in a way that
    teacher-forced ones do not.
    """
    best = Calibration()
    for names, values in _SEARCH:
        grid = [replace(best, **dict.fromkeys(names.split(), value)) for value in values]
        trials = _run_trials(validation, [_Trial(each, usual_temperature) for each in grid])
        requests = min(trials, key=_Trial.request_cost).calibration.request_temperature
        best = replace(min(trials, key=_Trial.goal_cost).calibration, request_temperature=requests)
    return best


def _run_trials(validation: Validation, trials: list[_Trial]) -> list[_Trial]:
    for model, dialogues in validation:
        for dialogue in dialogues:
            readings = _recorded(model, dialogue)
            for trial in trials:
                trial.replay(model, dialogue, readings)
    return trials


@dataclass
class _Trial:
    """How one calibration fares."""

    calibration: Calibration
    usual_temperature: float
    scores: list[TurnScore] = field(default_factory=list)
    request_squared_error: float = 0.0

    def replay(self, model: EncoderModel, dialogue: Dialogue, recording: _Recording) -> None:
        model, schema = replace(model, calibration=self.calibration), model.schema
        state = initial_state(schema)
        for turn, (situation, read) in zip(dialogue.turns, recording, strict=True):
            prior = Prior.of(state, schema, situation.context.candidates)
            state = model.advance(prior, situation, read)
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
        """Leaving the usual setting costs about one turn's error, which a few turns won't pay."""
        calibration = self.calibration
        corrections = calibration.echo_weight + abs(calibration.dontcare_bias) / 2
        return math.log(calibration.goal_temperature / self.usual_temperature) ** 2 + corrections


def _recorded(model: EncoderModel, dialogue: Dialogue) -> _Recording:
    # The network sees only which values are held, and calibration hardly changes that.
    state, recording = initial_state(model.schema, dialogue.now), []
    for turn in dialogue.turns:
        prior, (situation, supposed, _) = model.situate(state, turn)
        readings = list(model.cascade.read([Setting(situation, supposed, wants_echoes=True)])[0])
        state = model.advance(prior, situation, readings)
        recording.append((situation, readings))
    return recording
