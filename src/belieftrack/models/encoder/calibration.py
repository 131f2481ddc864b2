"""Fitting the exported model's temperatures on validation dialogues."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from belieftrack.beliefs import Prior, initial_state
from belieftrack.dialogue import Dialogue
from belieftrack.evaluation.scoring import score_turn
from belieftrack.models.encoder.model import EncoderModel
from belieftrack.models.encoder.update import Calibration, Reading

_TEMPERATURES = [round(1.15**power, 3) for power in range(-2, 8)]
_PULL_TO_ONE = 1.0  # in turns' worth of error, so that a handful of turns cannot move it far


def calibrate(model: EncoderModel, dialogues: Iterable[Dialogue]) -> Calibration:
    """Choose the temperatures with the least squared error when tracking freely.

    Free-running errors are what users see, and they add up over a dialogue in a way that
    teacher-forced ones do not.
    """
    errors = np.array([[_PULL_TO_ONE * math.log(t) ** 2] * 2 for t in _TEMPERATURES])
    for dialogue in dialogues:
        readings = _recorded(model, dialogue)
        for row, temperature in zip(errors, _TEMPERATURES, strict=True):
            tempered = replace(model, calibration=Calibration(temperature, temperature))
            row += _squared_errors(tempered, dialogue, readings)
    return Calibration(*(_TEMPERATURES[best] for best in errors.argmin(axis=0)))


def _recorded(model: EncoderModel, dialogue: Dialogue) -> list[list[Reading]]:
    # The network sees only which values are held, and a temperature hardly changes that.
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
