import json
import signal
import subprocess
import sys

import numpy as np
import pytest
import torch
from rich.progress import Progress
from tiny_encoder import save_tiny_encoder, tiny_learner

from belieftrack import Dialogue, Schema, Tracker, evaluate, load_dialogues, train
from belieftrack.errors import DialogueError, ModelError, SchemaError
from belieftrack.formats.schemas import read_schema
from belieftrack.models.encoder.features import OPTIONAL, featurise
from belieftrack.models.runtime import open_graph
from belieftrack.training import loop
from belieftrack.training.data import gather
from belieftrack.training.optimiser import Optimiser


def test_an_interrupted_run_resumes_to_the_same_model_and_an_ensemble_continues_from_it(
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
    assert str(tiny_encoder) not in (whole / "belieftrack.json").read_text()
    assert sorted(tmp_path.iterdir()) == [resumed, whole]

    # Too few dialogues to learn the task from, so only what was continued can get it right.
    few, continued = list(load_dialogues(cafe_file))[:6], tmp_path / "continued"
    train(few, continued, start=whole, ensemble=2, epochs=1, quiet=True)
    before, after = (
        evaluate(Tracker.load(m), load_dialogues(cafe_file)) for m in (whole, continued)
    )
    assert after.l2 == pytest.approx(before.l2, abs=0.1)
    assert after.slot_accuracy["drink"] > 0.7
    files = whole / "network.onnx", continued / "network.onnx", continued / "network-2.onnx"
    assert len({file.read_bytes() for file in files}) == 3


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
        tiny_learner(data, tiny_encoder)  # the first call draws more random numbers
        torch.manual_seed(0)
        learner, examples = tiny_learner(data, tiny_encoder)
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
def test_other_encoders_export_to_what_pytorch_computes(
    tmp_path, cafe_file, cafe_schema, model_type, sizes
):
    encoder = save_tiny_encoder(tmp_path / "encoder", model_type, num_hidden_layers=1, **sizes)
    learner, lessons = tiny_learner(gather([cafe_file], [], read_schema(cafe_schema), 0), encoder)
    for layer in (learner.network.evidence, learner.network.decision):
        torch.nn.init.normal_(layer.weight, std=0.1)
    learner.export(tmp_path / "network.onnx", tmp_path / "weights")
    exported = open_graph(tmp_path / "network.onnx")
    wanted = dict.fromkeys(OPTIONAL, np.array(True))
    for user in ("tea", "A large latte please. " * 60):
        inputs = featurise(lessons[0].situation(), user).inputs
        expected = learner.network(**loop.collate([inputs], "cpu"))
        for ours, theirs in list(zip(exported(inputs | wanted), expected, strict=True))[:-1]:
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


@pytest.mark.corpus
def test_a_corpus_brings_its_schema_and_dev_split():
    data = gather(["woz-it"], [], None, seed=0)
    assert (data.schema.language, len(data.training), len(data.validation)) == ("it", 600, 200)


@pytest.mark.corpus
def test_the_nbt_cannot_learn_from_other_domains(tmp_path):
    data = gather(["woz-it", "woz-en", "woz-it:test"], [], None, seed=0)
    [other] = data.out_of_domain
    assert (len(data.training), other.schema.language, len(other.training)) == (940, "en", 600)
    with pytest.raises(SchemaError, match="different schemas"):
        train(["woz-it", "woz-en"], tmp_path / "m", kind="nbt")


@pytest.mark.corpus
def test_dstc2_is_trained_on_most_of_its_dev_split_too():
    data = gather(["dstc2"], [], None, seed=0)
    assert (len(data.training), len(data.validation)) == (1918, 200)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kind": "lstm"}, "no kind 'lstm'"),
        ({"kind": "rnn", "layers": 2}, "rnn kind has no option --layers"),
        ({"kind": "nbt", "update": "onestep"}, "did you mean 'one-step'"),
        ({"kind": "rnn", "start": True}, "of the kind encoder"),
        ({"start": True, "layers": 2}, "has its encoder"),
        ({"ensemble": 0}, "1 to 64 members"),
    ],
)
def test_options_that_do_not_fit_are_refused(
    model, tmp_path, cafe_file, cafe_schema, options, message
):
    options = options | ({"start": model} if "start" in options else {})
    with pytest.raises(ModelError, match=message):
        train(cafe_file, tmp_path / "m", schema=cafe_schema, **options)
    assert list(tmp_path.iterdir()) == []


def test_a_sparse_table_moves_only_where_it_was_used():
    table = torch.nn.Parameter(torch.zeros(5, 3))
    optimiser = Optimiser([table], lr=0.1, fused=True)
    torch.nn.functional.embedding(torch.tensor([1, 3]), table, sparse=True).sum().backward()
    optimiser.clipped_step()
    assert table[:, 0].tolist() == pytest.approx([0, -0.1, 0, -0.1, 0], abs=1e-4)
