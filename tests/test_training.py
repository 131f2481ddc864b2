import json
import signal
import subprocess
import sys

import numpy as np
import pytest
import torch
from rich.progress import Progress
from tiny_encoder import save_tiny_encoder

from belieftrack import Dialogue, Schema, Tracker, evaluate, load_dialogues, train
from belieftrack.dialogue import Turn
from belieftrack.errors import DialogueError, ModelError, SchemaError
from belieftrack.formats.schemas import read_schema
from belieftrack.models.encoder.features import featurise
from belieftrack.models.encoder.learner import EncoderLearner, EncoderSettings
from belieftrack.training.examples import examples_of
from belieftrack.models.runtime import open_graph
from belieftrack.training import loop
from belieftrack.training.data import gather


def test_an_interrupted_run_resumes_to_the_same_model(
    run, tmp_path, tiny_encoder, cafe_file, cafe_schema
):
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    train(cafe_file, whole, schema=cafe_schema, encoder=tiny_encoder, epochs=5, seed=3)

    arguments = ["train", cafe_file, "--schema", cafe_schema, "--encoder", tiny_encoder]
    arguments += ["--epochs", "5", "--seed", "3", "--out", resumed]
    with subprocess.Popen(
        [sys.executable, "-m", "belieftrack", *arguments],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may ignore it
    ) as process:
        next(line for line in process.stderr if line.startswith("Epoch 2"))
        process.send_signal(signal.SIGINT)
        assert "Run the same command to resume" in process.stderr.read()
    assert process.returncode == 130
    assert not resumed.exists()

    result = run(*arguments)
    assert "Resuming in epoch" in result.stderr
    assert "Epoch 2 " not in result.stderr
    assert "Saved the encoder model" in result.stdout
    assert (resumed / "belieftrack.json").read_text() == (whole / "belieftrack.json").read_text()
    assert sorted(tmp_path.iterdir()) == [resumed, whole]


class Line:
    """Learns one number, to show what the loop does with it."""

    def __init__(self):
        self.network = torch.nn.Linear(1, 1, bias=False)
        torch.nn.init.zeros_(self.network.weight)
        self.validated = []

    def parameter_groups(self):
        return [{"params": list(self.network.parameters()), "lr": 0.05}]

    def length(self, example):
        return 1

    def losses(self, examples, random):
        if random is None:
            self.validated.append(self.network.weight.item())
        return (self.network.weight[0] - torch.tensor(examples)) ** 2


def test_training_stops_early_and_keeps_the_best_weights(tmp_path):
    line = Line()
    trainer = loop.Trainer(line, [5.0] * 64, [0.5], loop.Schedule(epochs=40), seed=0)
    trainer.fit(tmp_path / "checkpoint", Progress(disable=True))
    assert len(line.validated) < 25
    assert line.network.weight.item() == min(line.validated, key=lambda w: abs(w - 0.5))
    assert line.validated[-1] > 1


@pytest.mark.parametrize("has_bf16", [False, True])
def test_the_seed_decides_the_weights(
    has_bf16, monkeypatch, tmp_path, tiny_encoder, cafe_file, cafe_schema
):
    monkeypatch.setattr(loop, "has_bf16", lambda _: has_bf16)
    data = gather([cafe_file], [], read_schema(cafe_schema), seed=0)

    def weights(seed, name):
        torch.manual_seed(0)
        learner = EncoderLearner(data.schema, [], EncoderSettings(encoder=str(tiny_encoder)))
        examples = examples_of(data.validation[:7])
        trainer = loop.Trainer(learner, examples, examples[:4], loop.Schedule(epochs=1), seed)
        trainer.fit(tmp_path / name, Progress(disable=True))
        return torch.nn.utils.parameters_to_vector(learner.network.parameters())

    first = weights(1, "first")
    assert first.equal(weights(1, "again"))
    assert not first.equal(weights(2, "other"))


@pytest.mark.parametrize(
    ("model_type", "sizes"),
    [("roberta", {"pad_token_id": 0}), ("electra", {"embedding_size": 32})],
)
def test_other_encoders_export_to_what_pytorch_computes(tmp_path, cafe_schema, model_type, sizes):
    encoder = save_tiny_encoder(tmp_path / "encoder", model_type, num_hidden_layers=1, **sizes)
    learner = EncoderLearner(read_schema(cafe_schema), [], EncoderSettings(encoder=str(encoder)))
    for layer in (learner.network.evidence, learner.network.decision):
        torch.nn.init.normal_(layer.weight, std=0.1)
    learner.export(tmp_path)
    exported = open_graph(tmp_path / "network.onnx")
    for user in ("tea", "A large latte please. " * 60):
        inputs = featurise(learner.vocabulary, learner.catalogue, Turn(()), user, {}).inputs
        expected = learner.network(**loop.collate([inputs], "cpu"))
        for ours, theirs in list(zip(exported(inputs), expected, strict=True))[:-1]:
            np.testing.assert_allclose(ours, theirs[0].detach(), atol=0.6)


def test_an_encoder_that_cannot_be_loaded_is_named(tmp_path, cafe_file, cafe_schema):
    with pytest.raises(ModelError, match="name a Hugging Face model or a local folder"):
        train(cafe_file, tmp_path / "m", schema=cafe_schema, encoder=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_an_encoder_that_brings_its_own_code_is_not_run(tmp_path, cafe_file, cafe_schema):
    encoder = tmp_path / "encoder"
    encoder.mkdir()
    (encoder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (encoder / "config.json").write_text(json.dumps(config))
    with pytest.raises(ModelError):
        train(cafe_file, tmp_path / "m", schema=cafe_schema, encoder=encoder)
    assert not (tmp_path / "ran").exists()


def test_a_validation_split_is_made_by_dialogue(cafe_file, cafe_schema):
    data = gather([cafe_file], [], read_schema(cafe_schema), seed=0)
    training, validation = ({d.id for d in part} for part in (data.training, data.validation))
    assert (len(training), len(validation), len(training | validation)) == (85, 15, 100)


def test_given_validation_data_is_used_instead(cafe_file, cafe_schema, unseen_dialogues):
    data = gather([cafe_file, cafe_file], unseen_dialogues, read_schema(cafe_schema), seed=0)
    assert (len(data.training), len(data.validation)) == (200, 30)


def test_one_dialogue_is_too_few():
    dialogue = Dialogue.from_dict({"turns": [{"user": "a", "state": {}}]})
    with pytest.raises(DialogueError, match="at least two dialogues"):
        gather([dialogue], [], Schema.from_dict({"slots": ["a"]}), seed=0)


def test_open_labels_that_nobody_said_are_counted(tiny_encoder, cafe_schema):
    turns = [{"user": "I'm Bo", "state": {"name": name}} for name in ("bo", "Cy", "Cy")]
    dialogue = Dialogue.from_dict({"turns": turns})
    learner = EncoderLearner(
        read_schema(cafe_schema), [], EncoderSettings(encoder=str(tiny_encoder))
    )
    assert learner.count_unexplained(examples_of([dialogue])) == 1


@pytest.mark.corpus
def test_a_corpus_brings_its_schema_and_dev_split():
    data = gather(["woz-it"], [], None, seed=0)
    assert (data.schema.language, len(data.training), len(data.validation)) == ("it", 600, 200)
    with pytest.raises(SchemaError, match="different schemas"):
        gather(["woz-it", "woz-en"], [], None, seed=0)


@pytest.mark.corpus
def test_the_default_encoder_learns_woz(tmp_path):
    train("woz-en", tmp_path / "m", layers=2, epochs=2)
    metrics = evaluate(Tracker.load(tmp_path / "m"), load_dialogues("woz-en:dev"))
    assert metrics.joint_goal_accuracy > 0.7
    assert metrics.request_accuracy > 0.85
