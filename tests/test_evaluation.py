import math

import pytest

from belieftrack import Dialogue, Schema, State
from belieftrack.beliefs import Prior
from belieftrack.evaluation.metrics import ScoredDialogue, summarise
from belieftrack.evaluation.report import find_onsets, render_report
from belieftrack.evaluation.scoring import Mistake, score_turn
from belieftrack.labels import resolve_labels

SCHEMA = Schema.from_dict(
    {
        "slots": {"a": {"values": ["x", "y"]}, "name": {}, "list": {"multiple": True}},
        "requests": ["price"],
    }
)


def scored(*pairs, user="hi"):
    """Score (gold turn, beliefs) pairs as one dialogue."""
    turns = [{"user": user, **turn} for turn, _ in pairs]
    dialogue = resolve_labels(Dialogue.from_dict({"id": user, "turns": turns}), SCHEMA)
    empty = {name: {} for name in SCHEMA.slots}
    prior = Prior.of(State(), SCHEMA)
    states = [prior.followed_by(empty | belief, {"price": 0.6}, {}) for _, belief in pairs]
    scores = [score_turn(SCHEMA, *pair) for pair in zip(dialogue.turns, states, strict=True)]
    return ScoredDialogue(dialogue, states, scores)


RIGHT = {"state": {"a": "x"}}, {"a": {"x": 0.95}}
WRONG = {"state": {"a": "y"}}, {"a": {"x": 0.95}}


def test_l2_is_the_squared_distance_over_all_joint_states():
    belief = {"a": {"x": 0.6, "y": 0.3}, "name": {"Ann": 0.2}, "list": {"egg": 0.7}}
    [score] = scored(({"state": {"a": "y", "list": ["egg"]}}, belief)).scores
    joint = [a * n * e for a in (0.3, 0.6, 0.1) for n in (0.8, 0.2) for e in (0.7, 0.3)]
    assert score.l2 == pytest.approx((1 - joint[0]) ** 2 + sum(p * p for p in joint[1:]))
    assert score.confidence == pytest.approx(0.6 * 0.8 * 0.7)
    assert score.mistakes == (Mistake("a", gold=("y",), predicted=("x",)),)


def test_an_open_value_is_right_in_any_case_but_no_other_wording():
    gold = {"state": {"name": "Ann Lee"}}
    scores = scored((gold, {"name": {"ann lee": 1.0}}), (gold, {"name": {"Ann": 1.0}})).scores
    assert [(len(score.mistakes), score.l2) for score in scores] == [(0, 0), (1, 2)]


def test_figures_cover_all_turns():
    empty = {"state": {}, "requests": ["price"]}, {"a": {"x": 0.35}}
    metrics = summarise(SCHEMA, [scored(RIGHT, WRONG, WRONG, empty)])
    assert (metrics.turns, metrics.joint_goal_accuracy) == (4, 0.5)
    assert metrics.slot_accuracy == {"a": 0.5, "name": 1, "list": 1}
    assert metrics.request_accuracy == 0.25
    assert metrics.ece == pytest.approx(0.75 * (0.95 - 1 / 3) + 0.25 * (1 - 0.65))


def test_requests_are_not_scored_where_they_are_not_labelled():
    assert summarise(SCHEMA, [scored(RIGHT)]).request_accuracy is None


def test_the_interval_resamples_dialogues_not_turns():
    metrics = summarise(SCHEMA, [scored(*[RIGHT] * 10), scored(*[WRONG] * 10)] * 50)
    margin = 1.96 * math.sqrt(0.25 / 100)
    assert metrics.joint_goal_interval == pytest.approx((0.5 - margin, 0.5 + margin), abs=0.015)


def test_an_error_is_listed_once_where_it_begins():
    onsets = find_onsets([scored(RIGHT, WRONG, WRONG, RIGHT, WRONG)])
    assert sorted((onset.turn_index, onset.duration) for onset in onsets) == [(1, 2), (4, 1)]


def test_users_text_stays_text_in_the_report():
    attack = "<script>alert(1)</script>"
    dialogues = [scored(({"state": {"name": attack}}, {}), user=attack)]
    page = render_report(attack, summarise(SCHEMA, dialogues), dialogues)
    assert "<script" not in page
    assert page.count("&lt;script&gt;alert(1)") == 6
