"""What was saved in any format version opens, and gives what it gave then."""

import json
from pathlib import Path

import pytest
from talking import converse

from belieftrack import State, Tracker, state
from belieftrack.models import folder
from belieftrack.models.encoder.origins import from_model

STORED = Path(__file__).parent / "stored"
MODELS = sorted(path.parent for path in STORED.glob("*/*/belieftrack.json"))


def test_the_current_formats_have_a_model_of_each_kind():
    current = f"model-{folder.FORMAT_VERSION}-state-{state.FORMAT_VERSION}"
    assert {path.name for path in MODELS if path.parent.name == current} == {
        "encoder",
        "nbt",
        "rnn",
    }


@pytest.mark.parametrize("path", MODELS, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_stored_model_tracks_as_it_did_and_goes_on_from_a_stored_state(path):
    tracker, text = Tracker.load(path), path.with_suffix(".state.json").read_text()
    saved, now = (
        State.from_json(text),
        converse(tracker, *json.loads(path.with_name("turns.json").read_text())),
    )
    assert saved.values == now.values == json.loads(text)["values"]
    assert saved.mentions == now.mentions
    for name, belief in saved.belief.items():  # processors round int8 differently
        likely = {value: p for value, p in belief.items() if p > 0.1}
        assert {value: now.belief[name][value] for value in likely} == pytest.approx(
            likely, abs=0.05
        )
    assert tracker.update(saved, "Make it small please").values == {**saved.values, "size": "small"}


@pytest.mark.parametrize("path", [path for path in MODELS if path.name == "encoder"])
def test_training_can_go_on_from_a_stored_encoder(path):
    origin = from_model(folder.ModelFolder.open(path))
    # Each starts at zero, so these are the trained weights.
    assert origin.network(0).evidence.weight.any()
    assert origin.skimmer().evidence.weight.any()
