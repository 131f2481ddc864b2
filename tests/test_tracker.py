import itertools
import random

import pytest
from talking import OFFER, SIZE_QUESTION, converse

from belieftrack import Tracker, evaluate, limits
from belieftrack.dialogue import Hypothesis
from belieftrack.errors import DialogueError, StateError
from belieftrack.models import load_model
from belieftrack.models.encoder.hypotheses import representatives
from belieftrack.models.folder import ModelFolder


def test_tracks_dialogues_it_never_saw(tracker, unseen_dialogues):
    metrics = evaluate(tracker, unseen_dialogues)
    assert metrics.joint_goal_accuracy > 0.9
    assert metrics.request_accuracy > 0.95
    assert metrics.ece < 0.1


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["A large flat white please"], {"drink": "flat white", "size": "large"}),
        (["A capuccino please"], {"drink": "cappuccino"}),
        (["One cocoa"], {"drink": "hot chocolate"}),
        (["A tea", "Sorry, a mocha instead"], {"drink": "mocha"}),
        ([SIZE_QUESTION | {"user": "I don't mind"}], {"size": "dontcare"}),
        ([OFFER | {"user": "Yes please"}], {"size": "large"}),
        ([OFFER | {"user": "No thanks"}], {}),
        (["A tea", {"system": "How about a mocha?", "user": "No thanks"}], {"drink": "tea"}),
        ([{"system": OFFER["system"], "user": "Yes please"}], {"size": "large"}),
        ([{"acts": OFFER["acts"], "user": "Yes please"}], {"size": "large"}),
        (["A small tea", "Forget the size"], {"drink": "tea"}),
        (["Add honey and cream please"], {"extras": ["cream", "honey"]}),
        (["With honey and cream", "Take the cream out"], {"extras": ["honey"]}),
        ([{"system": "Here or takeaway?", "user": "For here"}], {"takeaway": False}),
        ([{"system": "And your name?", "user": "My name is Okonkwo"}], {"name": "Okonkwo"}),
    ],
)
def test_follows_each_operation(tracker, turns, expected):
    assert converse(tracker, *turns).values == expected


def test_mentions_are_the_users_own_words_and_outlive_their_turn(tracker):
    state = converse(tracker, "A Flat White please", "Make it LARGE please", "Thank you")
    assert state.mentions == {"drink": "Flat White", "size": "LARGE"}


def test_hypotheses_mix_by_their_scores(tracker):
    user = [{"text": "A tea", "score": 0.3}, {"text": "A latte", "score": 0.6}]
    mixed = converse(tracker, {"user": user}).belief["drink"]
    assert mixed["latte"] == pytest.approx(0.6, abs=0.03)
    assert mixed["tea"] == pytest.approx(0.3, abs=0.03)


def test_a_lone_doubtful_hypothesis_stays_doubtful(tracker):
    doubtful = {"user": [{"text": "A tea", "score": 0.3}]}
    state = converse(tracker, doubtful, *[{"system": "Got it.", "user": "Thank you"}] * 20)
    assert 0.25 < state.belief["drink"]["tea"] <= 0.3
    assert state.values == {}


def test_a_thousand_idle_turns_forget_nothing_and_the_state_stays_small(tracker):
    first = converse(tracker, "A large latte")
    state = first
    for _ in range(1000):
        state = tracker.update(state, "Thank you")
    assert state.belief == first.belief
    assert len(state.to_json()) < 1000


@pytest.mark.parametrize("share_before", [0, 0.5, 1])
def test_a_long_turn_is_read_whole(tracker, share_before):
    filler = "Lovely weather today. "
    count = limits.TURN_CHARACTERS // len(filler) - 2
    before = round(count * share_before)
    user = filler * before + "I'd like a mocha. " + filler * (count - before)
    assert converse(tracker, user).values["drink"] == "mocha"


def test_a_schema_of_only_open_slots_or_of_domains_works(model, tracker):
    slots = tracker.schema.to_dict()["slots"]
    turn = {"system": "And your name?", "user": "My name is Vito"}
    only_open = Tracker.load(model, schema={"slots": {"name": slots["name"]}})
    assert converse(only_open, turn).values == {"name": "Vito"}
    domains = Tracker.load(model, schema={"domains": {"bar": {"slots": {"drink": slots["drink"]}}}})
    assert converse(domains, "A tea").values == {"bar.drink": "tea"}


def test_a_typed_slot_with_listed_values_gives_typed_values(model):
    listed = {"type": "integer", "values": {1: ["small"], 3: ["large"]}}
    assert converse(
        Tracker.load(model, schema={"slots": {"size": listed}}), "A large one"
    ).values == {"size": 3}


def test_track_is_lazy(tracker):
    endless = itertools.repeat({"turns": [{"user": "A tea"}]})
    assert next(tracker.track(endless))[0].values == {"drink": "tea"}


@pytest.mark.parametrize("bad", [{}, {"user": "a", "candidates": {"sise": ["a"]}}])
def test_dialogues_before_a_bad_one_are_delivered_and_none_after(tracker, bad):
    good = {"turns": [{"user": "A tea"}]}
    results = tracker.track([*[good] * 30, {"turns": [bad]}, *[good] * 50])
    assert [next(results)[0].values for _ in range(30)] == [{"drink": "tea"}] * 30
    with pytest.raises(DialogueError, match="dialogue 31: turn 1"):
        next(results)


def test_bad_arguments_are_named(tracker):
    with pytest.raises(StateError, match="pass what start"):
        tracker.update({"values": {}}, "hello")
    with pytest.raises(DialogueError, match="hypothesis 2 > score"):
        tracker.update(tracker.start(), [{"text": "a", "score": 1}, {"text": "b", "score": -1}])


def test_a_long_list_takes_few_passes_and_keeps_each_values_score(model):
    folder = ModelFolder.open(model)
    catalogue = load_model(folder, folder.schema()).catalogue
    scores = {"a tea please": 0.4, "a tea tea please": 0.1, "uh a tea please": 0.05}
    scores |= {"a latte please": 0.2, "no": 0.1, "yes": 0.05, "a mocha please": 0.01}
    chosen = representatives(catalogue, [Hypothesis(*pair) for pair in scores.items()])
    expected = {"a tea please": 0.55, "a latte please": 0.2, "no": 0.1}
    assert {each.text: each.score for each in chosen} == pytest.approx(expected)


def test_a_state_is_bounded_however_many_values_are_heard(tracker):
    names = ["".join(random.Random(n).choices("bdkmaiou", k=6)) for n in range(100)]
    user = [{"text": f"My name is {name}", "score": 0.01} for name in names]
    belief = converse(tracker, {"system": "And your name?", "user": user}).belief["name"]
    assert len(belief) == 11
    assert belief["<other>"] > 0.5
