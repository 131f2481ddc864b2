import json
import shutil

import pytest

from belieftrack import Tracker
from belieftrack.errors import BeliefTrackError, ModelError
from belieftrack.models.folder import check_destination, staged

FILES = [
    *("belieftrack.json", "schema.json", "tokenizer.json", "network.onnx"),
    *("phrase-encoder.onnx", "embeddings.npy", "embedding-scales.npy"),
]


@pytest.fixture
def copy(model, tmp_path):
    return shutil.copytree(model, tmp_path / "copy")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_folder_holds_only_the_model_and_no_path_of_the_code_that_made_it(model):
    assert sorted(contents(model)) == sorted([*FILES, "weights.safetensors"])
    assert not list(model.parent.glob("*.resume")) + list(model.parent.glob(".*"))
    assert b"network.py" not in contents(model)["network.onnx"]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", ["cut", "missing"])
def test_a_damaged_file_is_named(copy, name, damage):
    path = copy / name
    if damage == "cut":
        path.write_bytes(path.read_bytes()[:-10])
    else:
        path.unlink()
    with pytest.raises(BeliefTrackError, match=name):
        Tracker.load(copy)


def test_one_changed_byte_is_noticed(copy):
    weights = bytearray((copy / "network.onnx").read_bytes())
    weights[len(weights) // 2] ^= 1
    (copy / "network.onnx").write_bytes(weights)
    with pytest.raises(ModelError, match=r"network\.onnx: the file is damaged.*train it again"):
        Tracker.load(copy)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2, "checksums": "changed shape"}, "newer.*upgrade belieftrack"),
        ({"kind": "oracle"}, "no model kind 'oracle'; upgrade"),
        ({"settings": {}}, "settings: .*required"),
        (
            {
                "settings": {
                    "pretrained": "",
                    "architecture": {},
                    "start_id": -1,
                    "separator_id": 0,
                    "calibration": {},
                }
            },
            "names tokens it lacks",
        ),
    ],
)
def test_a_config_from_elsewhere_is_refused(copy, change, message):
    config = copy / "belieftrack.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(ModelError, match=message):
        Tracker.load(copy)


def test_the_schema_in_a_folder_can_be_edited(copy):
    path = copy / "schema.json"
    path.write_text(path.read_text().replace('"latte"', '"cortado"'))
    tracker = Tracker.load(copy)
    assert tracker.update(tracker.start(), "A cortado").values == {"drink": "cortado"}


def test_a_model_is_replaced_only_on_request(copy):
    with pytest.raises(ModelError, match="--overwrite"):
        check_destination(copy, overwrite=False)
    with staged(copy, overwrite=True) as folder:
        (folder / "new").write_text("new")
    assert contents(copy) == {"new": b"new"}
    assert list(copy.parent.iterdir()) == [copy]


def test_other_files_are_never_replaced(copy):
    (copy / "notes.txt").write_text("mine")
    with pytest.raises(ModelError, match=r"notes\.txt is not part of the model"):
        check_destination(copy, overwrite=True)
    for path in (copy.parent, copy / "notes.txt"):
        with pytest.raises(ModelError, match="is not a model folder"):
            check_destination(path, overwrite=True)


def test_a_failed_save_leaves_the_earlier_model_whole(copy, model):
    with pytest.raises(OSError, match="disk full"), staged(copy, overwrite=True) as folder:
        (folder / "half").write_text("half")
        raise OSError("disk full")
    assert contents(copy) == contents(model)
    assert list(copy.parent.iterdir()) == [copy]


def test_a_model_that_appears_during_training_is_not_replaced(model, tmp_path):
    with pytest.raises(ModelError, match="--overwrite"), staged(tmp_path / "m", overwrite=False):
        shutil.copytree(model, tmp_path / "m")
    assert contents(tmp_path / "m") == contents(model)
