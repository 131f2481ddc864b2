import json
import re
import subprocess
import sys

import pytest


def test_track_prints_what_the_python_interface_gives(run, write, model, tracker, unseen_dialogues):
    result = run("track", write("d.jsonl", unseen_dialogues), "--model", model)
    expected = [
        {
            "id": dialogue["id"],
            "turns": [
                {"values": s.values, "belief": s.belief, "requests": s.requests} for s in states
            ],
        }
        for dialogue, states in zip(unseen_dialogues, tracker.track(unseen_dialogues), strict=True)
    ]
    assert [json.loads(line) for line in result.stdout.splitlines()] == expected
    assert (result.returncode, result.stderr) == (0, "")


def test_evaluate_prints_figures_and_writes_a_report(run, write, model, tmp_path):
    turns = [{"user": "A tea", "state": {"drink": drink}} for drink in ("tea", "mocha")]
    data, report = write("d.jsonl", [{"turns": turns}]), tmp_path / "out" / "report.html"
    figures = json.loads(run("evaluate", data, "--model", model, "--json").stdout)
    assert (figures["joint_goal_accuracy"], figures["turns"]) == (0.5, 2)
    assert figures["l2"] == pytest.approx(1, abs=0.1)
    assert figures["ece"] == pytest.approx(0.5, abs=0.1)

    table = run("evaluate", data, "--model", model, "--report", report).stdout
    assert re.search(r"Joint goal accuracy +50\.0%", table)
    assert "All turns count" in table
    assert "<td>drink</td><td>mocha</td><td>tea</td>" in report.read_text()


def test_a_report_never_replaces_a_data_file(run, write, model):
    data = write("d.jsonl", [{"turns": [{"user": "A tea", "state": {}}]}])
    before = data.read_text()
    assert run("evaluate", data, "--model", model, "--report", data).returncode == 2
    assert data.read_text() == before


def chat(run, model, *lines):
    """The most likely size shown after each step."""
    result = run("chat", "--model", model, typed="\n".join(lines))
    assert result.returncode == 0
    return re.findall(r"^size +(\S.*?) +█", result.stdout, re.MULTILINE), result


def test_chat_shows_bars_and_can_undo_and_reset(run, model):
    sizes, _ = chat(run, model, "A small tea", "Make it large please", "/undo", "/reset", "/undo")
    assert sizes == ["small", "large", "small", "(not given)", "(not given)"]


def test_chat_takes_the_systems_turn(run, model):
    offer = "/system Would you like a medium?", "/offer size = Medium"
    sizes, _ = chat(
        run, model, *offer, "/undo", "Thank you", *offer, "Yes please", "/quit", "A tea"
    )
    assert sizes == ["(not given)", "medium"]


def test_chat_survives_mistakes(run, model):
    sizes, result = chat(run, model, "/undoo", "/offer sise=large", "a" * 20_000, "A large tea")
    assert sizes == ["large"]
    assert re.search("mean 'undo'.*\n.*mean 'size'.*\n.*over the limit", result.stderr)


def test_users_text_cannot_steer_the_terminal(run, write, model):
    schema = write("s.json", json.dumps({"slots": {"[red]\x1b[2J": {"values": ["a"]}}}))
    shown = run("chat", "--model", model, "--schema", schema, typed="hello").stdout
    assert "[red]\\x1b[2J" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("track {data}", "no schema of its own"),
        ("track {data} --model nowhere", "nowhere: there is no such folder"),
        ("track nothing.jsonl --model {model}", "neither a file nor a corpus"),
        ("track {cut} --model {model}", "cut.jsonl: line 1: column"),
        ("chat --model {model} --schema {data}", "unknown key 'turns'"),
        ("evaluate {data} --model {model}", "line 1: turn 1: 'beer' is not a value of 'drink'"),
        ("train {data} --out {model}-2", "there is no schema"),
        ("train {data} --out {model}", "already holds a model"),
    ],
)
def test_a_mistake_exits_with_2_and_one_message(run, write, model, arguments, message):
    data = write("d.jsonl", [{"turns": [{"user": "a", "state": {"drink": "beer"}}]}])
    paths = {"data": data, "cut": write("cut.jsonl", data.read_text()[:-9]), "model": model}
    result = run(*(argument.format(**paths) for argument in arguments.split()))
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_only_training_needs_the_train_extra(write, model, tmp_path):
    hidden = [
        "torch",
        "transformers",
        "onnx",
        "onnxscript",
        "safetensors",
        "wordfreq",
        "matplotlib",
    ]
    code = f"import sys; sys.modules |= dict.fromkeys({hidden}); import belieftrack.__main__"

    def run(*arguments):
        command = [sys.executable, "-c", code, *arguments]
        return subprocess.run(command, capture_output=True, text=True, input="A tea")

    data = write("d.jsonl", [{"turns": [{"user": "A tea", "state": {"drink": "tea"}}]}])
    assert '"drink": "tea"' in run("track", data, "--model", model).stdout
    assert (
        "100.0%" in run("evaluate", data, "--model", model, "--report", tmp_path / "r.html").stdout
    )
    assert "tea" in run("chat", "--model", model).stdout
    assert "pip install '.[train]'" in run("train", data, "--out", tmp_path / "m").stderr
