import signal
from random import Random

import numpy as np
import pytest
import torch
from talking import OFFER, SIZE_QUESTION, converse, edited

from belieftrack import Schema, State, Tracker, evaluate, train
from belieftrack.dialogue import Turn
from belieftrack.errors import SchemaError
from belieftrack.models.rnn.features import Featuriser
from belieftrack.models.rnn.learner import RnnLearner
from belieftrack.models.rnn.network import first_layers, step, wire
from belieftrack.models.rnn.tagging import tracks_of
from belieftrack.training.data import gather
from belieftrack.training.pipeline import Plan, carry_out


@pytest.fixture(scope="module")
def model(project):
    return project / "models" / "cafe-rnn"


@pytest.fixture(scope="module")
def tracker(model):
    return Tracker.load(model)


def test_values_and_names_are_tagged_longest_first_and_weighted_by_score():
    foods = {"thai": ["siamese"], "north american": [], "seafood": []}
    schema = Schema.from_dict({"slots": {"area": {"values": ["north"]}, "food": {"values": foods}}})
    featurise = Featuriser(schema, tracks_of(schema, {}, {}))
    texts = "Siamese food", "north american food", "sea food", "oh"
    features = featurise(Turn.from_dict({"user": [{"text": t, "score": 0.2} for t in texts]}))
    assert features.understood == pytest.approx(0.8)
    assert features.by_value.keys() == {(1, value) for value in foods}
    assert features.by_slot[1]["slot user <value> <slot>"] == pytest.approx(0.5)
    assert features.by_value[1, "thai"]["value user <value> <slot>"] == pytest.approx(0.25)
    assert features.lexical["user food"] == pytest.approx(0.75)


def test_one_candidate_for_the_unnamed_values_gives_the_papers_equations():
    torch.manual_seed(0)
    layers = first_layers(units=1, members=1, hidden=6, memory=2)
    shared, named, memory = torch.randn(1, 1, 8), torch.randn(1, 1, 8), torch.rand(1, 1, 2)
    inputs, before = torch.cat([named, torch.zeros(1, 1, 8)]), torch.tensor([[0.5], [0.1]])
    zeros = torch.zeros(2, dtype=torch.long)
    wiring = wire(layers, zeros[:1], zeros, torch.tensor([1.0, 3.0]), torch.zeros(1))
    after, remembered = step(wiring, shared, inputs, before, memory)

    from_memory, from_none, bias, from_belief, output, output_bias = (a[0, 0] for a in layers)
    common = shared[0, 0] + memory[0, 0] @ from_memory + 4 * 0.2 * from_none[0] + bias[0]
    hidden = [(common + inputs[v, 0])[:6] + 4 * before[v] * from_belief for v in (0, 1, 1, 1)]
    logits = [output @ each.sigmoid() + output_bias for each in hidden]
    expected = torch.tensor([*logits, 0]).softmax(dim=0)
    np.testing.assert_allclose(after[:, 0], expected[:2], rtol=1e-4)
    np.testing.assert_allclose(remembered[0, 0], common[6:].sigmoid(), rtol=1e-4)


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["One cocoa please"], {"drink": "hot chocolate"}),
        (["A tea", "Sorry, a mocha instead"], {"drink": "mocha"}),
        ([SIZE_QUESTION | {"user": "I don't mind"}], {"size": "dontcare"}),
        ([OFFER | {"user": "Yes please"}], {"size": "large"}),
        ([OFFER | {"user": "No thanks"}], {}),
        (["A small tea", "Forget the size"], {"drink": "tea"}),
        (["With honey and cream", "Take the cream out"], {"extras": ["honey"]}),
        ([{"system": "Here or takeaway?", "user": "For here"}], {"takeaway": False}),
    ],
)
def test_follows_each_operation(tracker, turns, expected):
    assert converse(tracker, *turns).values == expected


def test_a_wholly_new_slot_works_without_training(model, tracker):
    extended = edited(tracker, lambda slots: slots.update(cake={"values": ["scone", "bun"]}))
    assert converse(extended, "Can I have a scone please").values["cake"] == "scone"
    with pytest.raises(SchemaError, match="only chooses among listed values"):
        edited(tracker, lambda slots: slots.update(address={}))


def test_a_huge_list_of_values_works(model, tracker):
    many = {f"blend{number}": [] for number in range(50_000)}
    extended = edited(tracker, lambda slots: slots["drink"]["values"].update(many))
    assert converse(extended, "Can I have a blend777 please").belief["drink"]["blend777"] > 1e-3


def test_an_edited_belief_overrides_the_members_own(tracker):
    state = converse(tracker, "A large latte please")
    changed = State(belief={**state.belief, "size": {"small": 1.0}}, memory=state.memory)
    assert tracker.update(changed, "Thank you").values["size"] == "small"


def shop(slots, count, seed):
    """Model-written dialogues in which "not X" refuses a value and "X it is" takes one."""
    random, dialogues = Random(seed), []
    for _ in range(count):
        state, turns = {}, []
        for _ in range(3):
            slot = random.choice(sorted(slots))
            value = random.choice(slots[slot])
            wording = random.choice(["{} it is", "i want {}", "not {}", "anything but {}"])
            state = state | ({} if wording[0] in "na" else {slot: value})
            turns.append({"user": wording.format(value), "state": state})
        dialogues.append({"turns": turns})
    schema = Schema.from_dict({"slots": {name: {"values": v} for name, v in slots.items()}})
    return schema, dialogues


def test_other_domains_initialise_a_new_one_and_training_continues_from_it(tmp_path):
    bikes = shop({"colour": ["red", "green", "blue"], "frame": ["steel", "carbon"]}, 100, seed=0)
    schema, hats = shop({"hat": ["fedora", "beret", "bowler", "cap"]}, 60, seed=1)
    takes = [{"turns": [{"user": f"i want {v}", "state": {"hat": v}}]} for v in ("cap", "beret")]
    few = gather(takes, takes, schema, seed=0)
    pooled = type(few)(schema, few.training, few.validation, [gather(bikes[1], [], bikes[0], 0)])

    def accuracy(name):
        return evaluate(Tracker.load(tmp_path / name), hats[20:]).joint_goal_accuracy

    carry_out(Plan("rnn", members=2), few, tmp_path / "alone", quiet=True)
    carry_out(
        Plan("rnn", members=2, options={"shared_only": True}),
        pooled,
        tmp_path / "pooled",
        quiet=True,
    )
    assert accuracy("alone") < 0.8 < 0.95 < accuracy("pooled")
    train(hats[:20], tmp_path / "continued", start=tmp_path / "alone", quiet=True)
    assert accuracy("continued") > 0.9


def test_a_run_interrupted_in_its_second_stage_resumes_to_the_same_model(tmp_path, monkeypatch):
    schema, dialogues = shop({"colour": ["red", "green"]}, 20, seed=0)
    options = {"kind": "rnn", "schema": schema, "ensemble": 2, "epochs": 2, "quiet": True}
    train(dialogues, tmp_path / "whole", **options)

    def interrupting(learner, examples, random):
        if learner._units == ["colour"] and random:
            signal.raise_signal(signal.SIGINT)
        return losses(learner, examples, random)

    losses = RnnLearner.losses
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(RnnLearner, "losses", interrupting)
        train(dialogues, tmp_path / "resumed", **options)
    train(dialogues, tmp_path / "resumed", **options)
    whole, resumed = (np.load(tmp_path / name / "weights.npz") for name in ("whole", "resumed"))
    assert all((whole[name] == resumed[name]).all() for name in whole)
