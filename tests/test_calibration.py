from dataclasses import replace

import cafe_dialogues
import numpy as np
import pytest

from belieftrack import Tracker, evaluate
from belieftrack.dialogue import as_dialogues
from belieftrack.labels import resolve_labels
from belieftrack.models import load_model
from belieftrack.models.encoder.calibration import calibrate
from belieftrack.models.encoder.cascade import Cascade
from belieftrack.models.encoder.features import SET_DONTCARE
from belieftrack.models.encoder.update import Calibration
from belieftrack.models.folder import ModelFolder


@pytest.fixture(scope="module")
def uncalibrated(model):
    folder = ModelFolder.open(model)
    return replace(load_model(folder, folder.schema()), calibration=Calibration())


def labelled(records, schema):
    return [resolve_labels(dialogue, schema) for dialogue in as_dialogues(records)]


def test_an_overconfident_model_is_tempered(uncalibrated):
    turns = [{"user": "A tea", "state": {"drink": "tea"} if n % 3 else {}} for n in range(60)]
    dialogues = labelled([{"turns": [turn]} for turn in turns], uncalibrated.schema)
    fitted = calibrate([(uncalibrated, dialogues)])
    assert fitted.goal_temperature > 1.5
    calibrated = replace(uncalibrated, calibration=fitted)
    assert (
        evaluate(Tracker(calibrated), dialogues).ece
        < evaluate(Tracker(uncalibrated), dialogues).ece
    )


def test_a_lean_towards_dontcare_is_corrected(uncalibrated):
    def leaning(inputs):
        operations, *others = uncalibrated.cascade.networks[0](inputs)
        operations[:, SET_DONTCARE] = np.maximum(operations[:, SET_DONTCARE], operations[:, 0] - 1)
        return [operations, *others]

    dialogues = labelled(cafe_dialogues.dialogues(8, seed=5), uncalibrated.schema)
    assert (
        calibrate([(replace(uncalibrated, cascade=Cascade([leaning])), dialogues)]).dontcare_bias
        < 0
    )
