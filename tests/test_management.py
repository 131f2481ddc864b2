import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belieftrack import State
from belieftrack.errors import DialogueError

SHARES = st.lists(st.integers(1, 30), min_size=3, max_size=3).map(lambda ns: [n / 100 for n in ns])


@given(SHARES, SHARES, st.floats(0.01, 0.99))
def test_joint_states_are_the_best_of_all_combinations(pizza, sizes, counts, ham):
    belief = {
        "size": dict(zip(["small", "large", "<other>"], sizes, strict=True)),
        "quantity": dict(zip("123", counts, strict=True)),
        "toppings": {"ham": ham},
    }
    factors = [*sizes[:2], 1 - sum(sizes)], [*counts, 1 - sum(counts)], [ham, 1 - ham]
    expected = sorted(map(math.prod, itertools.product(*factors)), reverse=True)[:6]
    found = pizza.joint_states(State(belief=belief), 6)
    assert [each.probability for each in found] == pytest.approx(expected)


def test_joint_states_have_typed_values(pizza):
    state = State(belief={"quantity": {"2": 0.6}, "toppings": {"ham": 1.0, "olives": 0.9}})
    best, second = pizza.joint_states(state, 2)
    assert best == ({"quantity": 2, "toppings": ["ham", "olives"]}, pytest.approx(0.54))
    assert second.values == {"toppings": ["ham", "olives"]}


def test_setting_and_clearing_show_as_changes(pizza):
    before = pizza.update(pizza.start(), "A LARGE one with ham")
    after = pizza.set(before, {"Size": "small", "toppings": None, "time": "7 pm", "quantity": 2})
    assert after.changes(before) == {
        "size": ("large", "small"),
        "toppings": (["ham"], None),
        "time": (None, "19:00"),
        "quantity": (None, 2),
    }
    assert (after.belief["size"], after.mentions) == ({"small": 1}, {})
    assert pizza.clear(after, "size", "time", "quantity").values == {}


def test_a_guess_from_a_profile_can_stay_doubtful(pizza):
    state = pizza.set(pizza.start(), {"size": "large"}, probability=0.4)
    assert (state.values, state.belief["size"]) == ({}, {"large": 0.4})


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"sise": "large"}, "did you mean 'size'"),
        ({"size": "vast"}, "not a value"),
        ({"size": ["small", "large"]}, "several"),
    ],
)
def test_a_value_outside_the_schema_cannot_be_set(pizza, values, message):
    with pytest.raises(DialogueError, match=message):
        pizza.set(pizza.start(), values)
