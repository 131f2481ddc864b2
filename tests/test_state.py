import copy
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belieftrack import State
from belieftrack.errors import StateError

STATE = State(
    values={"size": "large", "extras": ["egg", "ham"], "hot": True},
    belief={"size": {"large": 0.9}, "extras": {"egg": 0.8, "ham": 0.9}, "hot": {"true": 1.0}},
    requests={"price": 0.1},
    mentions={"size": "big"},
)


def altered(**parts):
    return json.dumps(json.loads(STATE.to_json()) | parts)


def test_round_trips_and_copies():
    restored = State.from_json(STATE.to_json())
    assert restored == STATE == copy.deepcopy(STATE) == pickle.loads(pickle.dumps(STATE))
    assert restored.values["hot"] is True


@pytest.mark.parametrize(
    "change",
    [
        lambda: setattr(STATE, "values", {}),
        lambda: STATE.values.update(size="small"),
        lambda: STATE.belief["size"].__setitem__("large", 0),
        lambda: STATE.values["extras"].append("jam"),
    ],
)
def test_is_immutable_at_every_depth(change):
    with pytest.raises((TypeError, AttributeError)):
        change()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (STATE.to_json()[:-9], "looks cut off"),
        ("[]", "give a mapping"),
        ("{}", "values: this key is required"),
        (None, "pass the text that to_json"),
        (b"\xff", "decode"),
        (altered(version=2), "upgrade belieftrack"),
        (altered(beleif={}), "did you mean 'belief'"),
        (altered(belief={"size": {"large": -0.1}}), "belief > size > large: found -0.1"),
        (altered(belief={"size": {"large": float("nan")}}), "belief > size > large: found nan"),
        (altered(belief={"size": {"large": "0.5"}}), "belief > size > large"),
        (altered(belief={"size": {"large": 0.9, "small": 0.9}}), "sum above 1"),
        (altered(values={}, belief={"size": {"large": 0.9, "small": 0.9}}), "sum above 1"),
        (altered(memory={"a": json.loads("[" * 500 + "]" * 500)}), "memory"),
        (" " * 5_000_000, "over the limit"),
    ],
    ids=lambda case: str(case)[-30:],
)
def test_a_malformed_state_is_named(text, message):
    with pytest.raises(StateError, match=f"^state: .*{message}"):
        State.from_json(text)


@given(st.data())
def test_a_corrupted_state_is_refused_or_still_tracks(tracker, data):
    text = tracker.update(tracker.start(), "A large latte with cream").to_json()
    position = data.draw(st.integers(0, len(text) - 1))
    corrupted = text[:position] + data.draw(st.sampled_from('09-e."[x ')) + text[position + 1 :]
    try:
        state = State.from_json(corrupted)
    except StateError:
        return
    assert tracker.update(state, "Sorry, a tea instead").values["drink"] == "tea"
