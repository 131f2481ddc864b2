import json
import resource
import shutil
import signal
import subprocess
import sys

import pytest

from belieftrack import Tracker
from belieftrack.errors import BeliefTrackError, ModelError
from belieftrack.models.folder import ModelFolder, check_destination, staged

FILES = [
    *("belieftrack.json", "schema.json", "tokenizer.json", "network.onnx"),
    *("phrase-encoder.onnx", "embeddings.npy", "embedding-scales.npy", "skimmer.onnx"),
]


@pytest.fixture
def copy(model, tmp_path):
    return shutil.copytree(model, tmp_path / "copy")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_folder_holds_only_the_model_and_no_path_of_the_code_that_made_it(model):
    assert sorted(contents(model)) == sorted([*FILES, "weights.safetensors", "skimmer.safetensors"])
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
    with staged(copy, copy.parent, overwrite=True) as folder:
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
    with (
        pytest.raises(OSError, match="disk full"),
        staged(copy, copy.parent, overwrite=True) as folder,
    ):
        (folder / "half").write_text("half")
        raise OSError("disk full")
    assert contents(copy) == contents(model)
    assert list(copy.parent.iterdir()) == [copy]


def test_a_model_that_appears_during_training_is_not_replaced(model, tmp_path):
    with (
        pytest.raises(ModelError, match="--overwrite"),
        staged(tmp_path / "m", tmp_path, overwrite=False),
    ):
        shutil.copytree(model, tmp_path / "m")
    assert contents(tmp_path / "m") == contents(model)


def test_a_full_disk_during_training_leaves_the_earlier_model_whole(
    copy, model, cafe_file, cafe_schema
):
    arguments = [cafe_file, "--schema", cafe_schema, "--kind", "rnn", "--ensemble", "1"]
    arguments += ["--epochs", "1", "--out", copy, "--overwrite"]
    result = subprocess.run(
        [sys.executable, "-m", "belieftrack", "train", *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 2
    assert "could not be saved" in result.stderr
    assert contents(copy) == contents(model)


REPLACING = """
import os, pathlib, shutil, signal, sys
from belieftrack.models.folder import staged

path, renames = pathlib.Path(sys.argv[1]), iter(range(int(sys.argv[2]) - 1, -1, -1))
die = lambda: os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(lambda event, _: event == "os.rename" and not next(renames) and die())
with staged(path, path.parent, overwrite=True) as folder:
    shutil.copytree(path, folder, dirs_exist_ok=True)
    (folder / "schema.json").write_text('{"slots": ["new"]}')
"""


@pytest.mark.parametrize(("rename", "slot"), [(1, "drink"), (2, "drink"), (3, "new")])
def test_a_kill_at_any_step_of_saving_leaves_a_whole_model(copy, model, rename, slot):
    result = subprocess.run([sys.executable, "-c", REPLACING, copy, str(rename)])
    assert result.returncode == -signal.SIGKILL
    assert slot in Tracker.load(copy).schema.slots
    with staged(copy, copy.parent, overwrite=True) as folder:
        shutil.copytree(model, folder, dirs_exist_ok=True)
    assert contents(ModelFolder.open(copy).path) == contents(model)
    assert not list(copy.parent.glob(".*"))
