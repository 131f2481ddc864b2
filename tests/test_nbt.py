import json

import pytest
import torch
from talking import SIZE_QUESTION, converse, edited

from belieftrack import Tracker, evaluate, train
from belieftrack.choices import Update
from belieftrack.models.folder import ModelFolder
from belieftrack.models.nbt.candidates import SINGLE, UNSET
from belieftrack.models.nbt.lexicon import Lexicon
from belieftrack.models.nbt.updates import BeliefUpdate
from belieftrack.vectors.table import Vectors
from belieftrack.vectors.text_files import write_vectors

CONFIRM = {"acts": [{"act": "confirm", "slot": "drink", "value": "mocha"}]}


@pytest.fixture(scope="module")
def model(project):
    return project / "models" / "cafe-nbt"


@pytest.fixture(scope="module")
def tracker(model):
    return Tracker.load(model)


@pytest.fixture(scope="module")
def lexicon(model):
    return Lexicon.load(ModelFolder.open(model))


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        ([CONFIRM | {"user": "yes"}], {"drink": "mocha"}),
        ([CONFIRM | {"user": "no"}], {}),
        (["yes"], {}),
        (["A capuccino please"], {"drink": "cappuccino"}),
        (["A tea", "Sorry, a mocha instead"], {"drink": "mocha"}),
        ([SIZE_QUESTION | {"user": "I don't mind"}], {"size": "dontcare"}),
        (["With honey and cream"], {"extras": ["cream", "honey"]}),
    ],
)
def test_follows_each_operation(tracker, turns, expected):
    assert converse(tracker, *turns).values == expected


def test_hypotheses_are_weighted_by_their_scores(tracker):
    user = [{"text": "A tea please", "score": 0.3}, {"text": "A latte please", "score": 0.6}]
    belief = converse(tracker, {"user": user}, "Thank you").belief["drink"]
    assert (belief["tea"], belief["latte"]) == pytest.approx((0.3, 0.6), abs=0.04)


def test_names_and_values_without_vectors_never_crash(model, tracker):
    strange = {"qxzv": {"values": ["zorblax", "zorblaz", "🙂", "4711"]}, "???": {"values": ["-"]}}
    extended = edited(tracker, lambda slots: slots.update(strange))
    assert converse(extended, "A latte please", "qxzv zorblaxx 🙂").values["drink"] == "latte"


@pytest.mark.parametrize(
    ("unknown", "known"), [("resturant", "restaurant"), ("coffeehouses", "coffee")]
)
def test_an_unknown_word_is_near_the_word_it_resembles(lexicon, unknown, known):
    assert unknown not in lexicon.words
    guess, meant, other = lexicon.vectors([unknown, known, "bicycle"])
    assert guess @ meant > 0.5 > guess @ other


def test_the_constrained_update_is_the_papers_with_tied_matrices():
    torch.manual_seed(0)
    logits, owners = torch.randn(1, 4), torch.zeros(4, dtype=torch.long)
    roles, known = torch.tensor([SINGLE] * 3 + [UNSET]), torch.arange(1, 5)
    (a_curr, b_curr), (a_past, b_past) = (1.5, -0.2), (3.0, 0.7)
    current, past = (b + (a - b) * torch.eye(4) for a, b in ((a_curr, b_curr), (a_past, b_past)))
    constrained, one_step = (
        BeliefUpdate(Update.constrained, []),
        BeliefUpdate(Update.one_step, [0] * 4),
    )
    with torch.no_grad():
        constrained.current.fill_(a_curr - b_curr)
        constrained.past.fill_(a_past - b_past)
        one_step.current_matrix[1:, 1:], one_step.past_matrix[1:, 1:] = current, past
    evidence = logits[0] * torch.tensor([1, 1, 1, 0])
    by_previous = torch.stack([(current @ evidence + past @ b).softmax(0) for b in torch.eye(4)])
    for belief in (torch.eye(4)[1:2], torch.tensor([[0.1, 0.5, 0.0, 0.4]])):
        for update in (constrained, one_step):
            torch.testing.assert_close(
                update(logits, belief, owners, roles, known), belief @ by_previous
            )


@pytest.fixture
def trained(lexicon, tmp_path, cafe_file, cafe_schema):
    words = [*lexicon.words[:3000], *lexicon.words[-400:], "mocha", "latte", "espresso", "tea"]
    write_vectors(Vectors(words, lexicon.vectors(words)), tmp_path / "vectors.txt")

    def trained(**options):
        options |= {"kind": "nbt", "vectors": tmp_path / "vectors.txt", "quiet": True}
        train(cafe_file, tmp_path / "m", schema=cafe_schema, **options)
        return tmp_path / "m"

    return trained


def test_the_one_step_update_cannot_take_a_value_it_never_saw(trained, model):
    def taken(folder):
        extended = edited(Tracker.load(folder), lambda s: s["drink"]["values"].update(juice=[]))
        return [converse(extended, f"A {d} please").values.get("drink") for d in ("tea", "juice")]

    assert taken(model) == ["tea", "juice"]
    assert taken(trained(update="one-step", epochs=25))[::-1] != ["juice", "tea"]


def test_under_the_rule_a_goal_outlives_its_score(trained, unseen_dialogues):
    folder = trained(update="rule", utterance="dnn", epochs=40)
    weight = json.loads((folder / "belieftrack.json").read_text())["settings"]["rule_weight"]
    tracker = Tracker.load(folder)
    said = converse(tracker, "Make it large please")
    later = tracker.update(said, "Thank you")
    assert said.values == later.values == {"size": "large"}
    expected = (1 - weight) * said.belief["size"]["large"]
    assert later.belief["size"].get("large", 0) == pytest.approx(expected, abs=0.02)
    assert evaluate(tracker, unseen_dialogues).slot_accuracy["size"] > 0.7


def test_an_ensemble_continues_from_a_saved_model(model, tmp_path, unseen_dialogues):
    train(unseen_dialogues, tmp_path / "m", start=model, ensemble=2, epochs=1, quiet=True)
    assert (tmp_path / "m" / "network-2.onnx").exists()
    assert converse(Tracker.load(tmp_path / "m"), "A tea please").values == {"drink": "tea"}
