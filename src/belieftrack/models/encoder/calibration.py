"""Fitting the exported model's calibration on validation dialogues."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from belieftrack.beliefs import Prior, initial_state
from belieftrack.dialogue import Dialogue
from belieftrack.evaluation.scoring import score_turn
from belieftrack.models.encoder.model import EncoderModel
from belieftrack.models.encoder.update import Calibration, Reading

_TRIED = [
    Calibration(goal_temperature=temperature, request_temperature=temperature, echo_weight=weight)
    for temperature in (0.8, 1.0, 1.15, 1.3, 1.45, 1.6, 1.8, 2.1, 2.5)
    for weight in (0.0, 0.5, 1.0)
]


def calibrate(model: EncoderModel, dialogues: Iterable[Dialogue]) -> Calibration:
    """Choose the calibration with the least squared error when tracking freely.

    Free-running errors are what users see, and they add up over a dialogue in a way that
    teacher-forced ones do not.
    """
    # Leaving the neutral setting costs about one turn's error, so a handful of turns cannot.
    errors = np.array([[math.log(c.goal_temperature) ** 2 + c.echo_weight] * 2 for c in _TRIED])
    for dialogue in dialogues:
        readings = _recorded(model, dialogue)
        for row, calibration in zip(errors, _TRIED, strict=True):
            row += _squared_errors(replace(model, calibration=calibration), dialogue, readings)
    for_goals, for_requests = (_TRIED[best] for best in map(int, errors.argmin(axis=0)))
    return replace(for_goals, request_temperature=for_requests.request_temperature)


def _recorded(model: EncoderModel, dialogue: Dialogue) -> list[list[Reading]]:
    # The network sees only which values are held, and calibration hardly changes that.
    state, readings = initial_state(model.schema), []
    for turn in dialogue.turns:
        prior = Prior.of(state, model.schema)
        readings.append(list(model.read(prior, turn)))
        state = model.advance(prior, readings[-1])
    return readings


def _squared_errors(
    model: EncoderModel, dialogue: Dialogue, readings: Sequence[Sequence[Reading]]
) -> tuple[float, float]:
    state, goals, requests = initial_state(model.schema), 0.0, 0.0
    for turn, read in zip(dialogue.turns, readings, strict=True):
        state = model.advance(Prior.of(state, model.schema), read)
        goals += score_turn(model.schema, turn, state).l2
        if turn.requests is not None:
            requests += sum(
                (p - (name in turn.requests)) ** 2 for name, p in state.requests.items()
            )
    return goals, requests
