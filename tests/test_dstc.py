import csv
import json
import re
import shutil

import calls
import pytest

from belieftrack import Dialogue, Schema, State, load_dialogues, load_schema
from belieftrack.dialogue import Act, Hypothesis
from belieftrack.errors import DialogueError
from belieftrack.evaluation.dstc import score_sessions, score_states
from belieftrack.formats.dstc_output import Session, as_json, as_session, read_sessions
from belieftrack.formats.schemas import read_schema
from belieftrack.labels import resolve_labels
from belieftrack.sources import Source


@pytest.fixture
def listed(tmp_path):
    return calls.write_archive(tmp_path / "archive")


def test_a_call_is_read_with_its_quirks(listed):
    silent, heard, asked, waiting, answered = next(load_dialogues(listed)).turns
    assert (silent.heard(), silent.state) == ([], {})
    assert heard.heard() == [Hypothesis("a tea please", pytest.approx(2 / 3))]
    assert heard.state == {"drink": ("tea",), "method": ("byconstraints",)}
    assert (asked.acts, asked.user[0].score) == ((Act("request", "size"),), 1)
    assert (asked.requests, waiting.requests) == (("price",), ())
    assert waiting.acts == (Act("canthelp", "drink", "tea"), Act("canthelp", "count", "3"))
    assert answered.acts[1] == Act("inform", "drink", "tea")


def test_a_list_an_archive_a_folder_and_a_call_are_all_data(listed):
    root = listed.parents[2]
    one = root / "data" / "day" / "one"
    for path, count in {listed: 2, root: 2, root / "data": 2, one: 1, one / "log.json": 1}.items():
        assert [dialogue.id for dialogue in load_dialogues(path)] == ["one", "two"][:count]
        slots = load_schema(path).slots
        assert (slots["takeaway"].type, slots["method"].goal) == ("boolean", False)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (shutil.rmtree, r"cafe_dev.flist: line 3: the call 'day/two' is not in"),
        (lambda call: (call / "label.json").unlink(), r"two.label.json: cannot be read"),
        (lambda call: (call / "log.json").unlink(), r"two.log.json: cannot be read"),
        (lambda call: (call / "log.json").write_text('{"turns": ['), r"two.log.json: .*cut off"),
        (
            lambda call: (call / "log.json").write_text('{"session-id": "two", "turns": [{}]}'),
            r"log.json: turn 1 > output: this key is required",
        ),
        (lambda call: (call / "label.json").write_text('{"turns": []}'), "labels 0 turns"),
        (lambda call: shutil.copy(call.with_name("one") / "label.json", call), "of 'one'"),
    ],
)
def test_a_missing_or_damaged_call_is_named(listed, damage, message):
    damage(listed.parents[2] / "data" / "day" / "two")
    with pytest.raises(DialogueError, match=message):
        list(load_dialogues(listed))


def test_calls_without_labels_can_be_tracked_but_not_scored(listed):
    for labels in listed.parents[2].rglob("label.json"):
        labels.unlink()
    assert next(load_dialogues(listed)).turns[0].state is None
    with pytest.raises(DialogueError, match=r"one.label.json: cannot be read"):
        next(Source.parse(listed).calls())


def scored(listed, turn, names=("one", "two"), turns=5):
    sessions = [Session.model_validate({"session-id": n, "turns": [turn] * turns}) for n in names]
    return score_sessions(load_schema(listed), Source.parse(listed).calls(), sessions)


def test_the_schedules_choose_turns_and_a_joint_list_overrides_the_slots(listed):
    turn = {"goal-labels": {"drink": {"tea": 0.6, "latte": 0.1}}, "requested-slots": {"price": 1}}
    first, second = scored(listed, turn).values()
    assert (first["joint_goal"].count, first["joint_goal"].accuracy) == (10, 0.8)
    assert (second["joint_goal"].count, second["requests"].count) == (8, 4)
    assert second["joint_goal"].l2 == pytest.approx(0.4**2 + 0.1**2 + 0.3**2)
    joint = [{"slots": {"drink": "latte"}, "score": 3}, {"slots": {"drink": "tea"}, "score": 1}]
    figures = scored(listed, turn | {"goal-labels-joint": joint})["schedule_2"]["joint_goal"]
    assert (figures.accuracy, figures.l2) == (0, pytest.approx(2 * 0.75**2))


@pytest.mark.parametrize("joint", [None, [{"slots": {"drink": "tea"}, "score": 0.6}]])
def test_labels_score_the_same_in_any_case(listed, joint):
    turn = {"goal-labels": {"drink": {"tea": 0.6}}, "goal-labels-joint": joint}
    turn |= {"method-label": {"byconstraints": 1}, "requested-slots": {"price": 1}}

    def retyped(text, case):
        return re.sub('(?<=")(tea|drink|byconstraints|price|none)(?=")', lambda m: case(m[0]), text)

    clean = scored(listed, turn)
    for path in listed.parents[2].rglob("label.json"):
        path.write_text(retyped(path.read_text(), str.upper))
    listed.write_text(listed.read_text().replace("/", "\\"))
    assert scored(listed, json.loads(retyped(json.dumps(turn), str.title))) == clean


def test_logarithms_are_not_scored_as_probabilities(write):
    session = {"session-id": "one", "turns": [{"goal-labels": {"drink": {"tea": -0.5}}}]}
    with pytest.raises(DialogueError, match=r"drink > tea: found -0.5"):
        read_sessions(write("out.json", json.dumps({"sessions": [session]})))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"names": ["one"]}, "has nothing where the data has the call 'two'"),
        ({"names": ["two", "one"]}, "has 'two' where the data has the call 'one'"),
        ({"turns": 4}, "has 4 turns for 'one'"),
    ],
)
def test_output_for_other_calls_is_refused(listed, change, message):
    with pytest.raises(DialogueError, match=message):
        scored(listed, {"goal-labels": {}}, **change)


def test_the_output_names_the_other_values():
    schema = Schema.from_dict({"slots": {"a": {"values": ["x", "y", "z"]}}})
    state = State(belief={"a": {"x": 0.3, "<other>": 0.5}})
    session = as_session(schema, Dialogue.from_dict({"turns": [{"user": ""}]}), [state])
    assert session.turns[0].goal_labels == {"a": {"x": 0.3, "y": 0.25, "z": 0.25}}


def test_the_output_keeps_an_id_that_is_not_unicode():
    text = as_json("d", 0, [Session(session_id="a\udc00", turns=[])])
    assert json.loads(text.encode())["sessions"] == [{"session-id": "a\udc00", "turns": []}]


def test_states_score_as_their_written_output_does(listed):
    schema, state = load_schema(listed), State(belief={"drink": {"tea": 0.6}}, requests={"wait": 1})
    sessions = [as_session(schema, each, [state] * 5) for each in load_dialogues(listed)]
    scores = score_states(schema, Source.parse(listed).calls(), [[state] * 5] * 2)
    assert scores == score_sessions(schema, Source.parse(listed).calls(), sessions)
    assert scores["schedule_1"]["joint_goal"].accuracy == 0.8


def test_tracked_output_scores_as_the_model_does(run, write, project, listed):
    model = project / "models" / "cafe-rnn"
    output = run("track", listed, "--model", model, "--format", "dstc").stdout
    assert json.loads(output)["dataset"] == "cafe_dev"
    of_file = run("evaluate", listed, "--predictions", write("out.json", output), "--json")
    of_model = json.loads(run("evaluate", listed, "--model", model, "--json").stdout)
    assert json.loads(of_file.stdout) == {"dstc": of_model["dstc"]}
    # The method is wrong, since the model never learned it, but is no part of the joint goal.
    assert of_model["joint_goal_accuracy"] == 1 > of_model["slot_accuracy"]["method"]


@pytest.mark.corpus
@pytest.mark.parametrize("split", ["dev", "test"])
def test_the_focus_baseline_scores_as_with_the_official_scorer(run, data_folder, split):
    stem = data_folder / "dstc2-scores" / f"focus_{split}"
    result = run("evaluate", f"dstc2:{split}", "--predictions", f"{stem}.json", "--json")
    ours = json.loads(result.stdout)["dstc"]
    parts = {"goal.joint": "joint_goal", "method": "method", "requested.all": "requests"}
    compared = 0
    rows = csv.reader(stem.with_suffix(".csv").read_text().splitlines(), skipinitialspace=True)
    for part, statistic, schedule, scheme, count, official in rows:
        if part in parts and scheme == "a":
            figures = ours[f"schedule_{schedule}"][parts[part]]
            named = {
                "acc": figures["accuracy"],
                "l2": figures["l2"],
                "roc.v1_eer": figures["roc"]["eer"],
            }
            named |= {f"roc.{name}": figure for name, figure in figures["roc"].items()}
            if statistic in named:
                assert named[statistic] == pytest.approx(float(official), abs=1e-6)
                assert figures["count"] == int(count)
                compared += 1
    assert compared == 2 * 3 * 9


@pytest.mark.corpus
def test_dstc2_is_read_whole(data_folder):
    schema = load_schema("dstc2")
    dialogues = [resolve_labels(dialogue, schema) for dialogue in load_dialogues("dstc2:test")]
    assert (len(dialogues), sum(len(dialogue.turns) for dialogue in dialogues)) == (1117, 9890)
    samples = data_folder / "samples"
    assert len(list(load_dialogues(samples / "dstc2-unabridged"))) == 5
    assert read_schema(samples / "dstc3" / "ontology_dstc3.json").slots["hastv"].type == "boolean"
