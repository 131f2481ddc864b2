import math

import numpy as np
import pytest
import torch

from belieftrack.models.encoder import echo
from belieftrack.models.encoder.losses import echo_losses
from belieftrack.models.encoder.supervision import RIGHT, WRONG

VALUES = ["cheap", "moderate", "expensive"]
SILENT = [-20, -20]
NAMES_MODERATE = np.array([SILENT, [math.log(8), -20], SILENT])  # a likelihood ratio of 9


def test_a_named_value_gains_by_bayes_rule():
    after = echo.reweighed({"cheap": 0.75, "moderate": 0.25}, VALUES, NAMES_MODERATE, weight=1)
    assert after == pytest.approx({"cheap": 0.25, "moderate": 0.75})


def test_the_weight_tempers_the_ratio():
    after = echo.reweighed({"cheap": 0.75, "moderate": 0.25}, VALUES, NAMES_MODERATE, weight=0.5)
    assert after == pytest.approx({"cheap": 0.5, "moderate": 0.5})


def test_repetition_neither_makes_a_half_heard_value_certain_nor_adds_one():
    belief = {"moderate": 0.2, "dontcare": 0.1}
    for _ in range(20):
        belief = echo.reweighed(belief, VALUES, NAMES_MODERATE, weight=1)
    assert belief == pytest.approx({"moderate": 0.3, "dontcare": 0}, abs=1e-6)


def test_nothing_changes_unless_one_value_stands_out():
    belief = {"cheap": 0.5, "moderate": 0.5}
    assert echo.reweighed(belief, VALUES, np.array([[3, 0], [3.5, 0], [3, 0]]), weight=1) == belief


def test_only_a_belief_torn_between_values_is_doubtful():
    assert echo.is_doubtful({"cheap": 0.2, "moderate": 0.1})
    assert not any(map(echo.is_doubtful, [{}, {"cheap": 0.3}, {"cheap": 0.99, "moderate": 0.01}]))


def test_training_rewards_an_echo_of_the_held_value_only():
    def loss(echoes, held):
        marks = torch.full((1, 1, 4), WRONG)
        marks[..., 1 + VALUES.index(held)] = RIGHT
        targets = {"echoes": marks, "log_base_rates": torch.zeros(1, 1, 4)}
        return echo_losses({"echoes": torch.tensor(echoes)[None].float()}, targets).item()

    assert loss([SILENT] * 3, "cheap") == pytest.approx(math.log(4))
    assert loss(NAMES_MODERATE, "moderate") < math.log(4) < loss(NAMES_MODERATE, "cheap")
