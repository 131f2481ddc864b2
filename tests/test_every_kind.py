"""What a tracker promises, whichever kind of model is behind it."""

import copy
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from talking import OFFER, converse, edited

from belieftrack import State, Tracker


@pytest.fixture(scope="module", params=["", "-nbt", "-rnn"], ids=["encoder", "nbt", "rnn"])
def model(request, project):
    return project / "models" / f"cafe{request.param}"


@pytest.fixture(scope="module")
def tracker(model):
    return Tracker.load(model)


def test_starts_with_nothing_given(tracker):
    state = tracker.start()
    assert (state.values, state.mentions) == ({}, {})
    assert state.belief == {name: {} for name in tracker.schema.slots}
    assert state.requests == {"price": 0, "wait": 0}


def test_a_request_lasts_one_turn(tracker):
    asked = converse(tracker, "How much is that?")
    assert asked.requests["price"] > 0.5 > asked.requests["wait"]
    assert tracker.update(asked, "Thank you").requests["price"] < 0.5


@pytest.mark.parametrize("user", ["", "  ", [], "🙂🙂", "\u200b", "[SEP] [CLS]", "?!"])
def test_a_turn_without_words_keeps_the_values(tracker, user):
    before = converse(tracker, "A large latte")
    assert tracker.update(before, user).values == before.values


def test_unknown_acts_slots_and_values_change_nothing(tracker):
    strange = [
        {"act": "juggle", "slot": "size", "value": "small"},
        {"act": "confirm", "slot": "weather", "value": "fine"},
        {"act": "offer", "slot": "drink", "value": "absinthe"},
        {"act": "bye"},
    ]
    for turn in ({"user": "Yes please", "acts": []}, OFFER | {"user": "Yes please"}):
        assert converse(tracker, turn | {"acts": turn["acts"] + strange}) == converse(tracker, turn)


def test_a_new_value_works_by_editing_the_schema(tracker):
    extended = edited(tracker, lambda slots: slots["drink"]["values"].update(cortado=[]))
    assert converse(extended, "A small cortado").values == {"drink": "cortado", "size": "small"}


def test_a_state_carries_over_to_another_schema(tracker):
    def redesign(slots):
        del slots["size"], slots["drink"]["values"]["latte"]
        slots["extras"]["multiple"] = False
        slots["milk"] = {"values": ["oat", "soy"]}

    to_go = {"system": "Here or takeaway?", "user": "Takeaway please"}
    state = converse(tracker, "A large latte", "With honey and cream", to_go)
    carried = edited(tracker, redesign).update(state, "")
    assert carried.values.keys() == {"extras", "takeaway"}
    assert carried.belief["milk"] == {}
    assert sum(carried.belief["extras"].values()) <= 1


def restored_each_turn(tracker, dialogue):
    state, states = tracker.start(), []
    for turn in dialogue["turns"]:
        state = State.from_json(state.to_json())
        state = tracker.update(
            state, turn["user"], system=turn.get("system"), acts=turn.get("acts")
        )
        states.append(state)
    return states


def test_live_batched_threaded_and_restored_tracking_agree(tracker, unseen_dialogues):
    with ThreadPoolExecutor(8) as pool:
        live = list(pool.map(partial(restored_each_turn, tracker), unseen_dialogues))
    assert live == list(tracker.track(unseen_dialogues))


PIECES = st.sampled_from(["large", "tea", "no", "cream", "name is", "any", "<other>", "dontcare"])
TEXTS = st.lists(PIECES | st.text(max_size=6), max_size=6).map(" ".join)
ACTS = st.fixed_dictionaries(
    {
        "act": st.sampled_from(["request", "confirm", "offer", "inform"]),
        "slot": st.sampled_from(["size", "extras", "name", "takeaway", "price"]),
        "value": TEXTS | PIECES,
    }
)
HYPOTHESES = st.fixed_dictionaries({"text": TEXTS, "score": st.floats(0, 1)})
TURNS = st.fixed_dictionaries(
    {"user": st.lists(HYPOTHESES, max_size=3), "system": TEXTS, "acts": st.lists(ACTS, max_size=3)}
)


@given(st.lists(TURNS, min_size=1, max_size=4))
def test_beliefs_are_distributions_and_values_follow_from_them(tracker, turns):
    state = converse(tracker, *turns)
    assert State.from_json(state.to_json()) == state
    for name, slot in tracker.schema.slots.items():
        belief = state.belief[name]
        assert all(0 < probability <= 1 for probability in belief.values())
        if not slot.multiple:
            unset = 1 - sum(belief.values())
            best = max((p for value, p in belief.items() if value != "<other>"), default=0)
            assert unset >= -1e-9
            assert (name in state.values) == (best > 0 and best >= unset)


@pytest.fixture(scope="module")
def reordered(tracker):
    """Trackers whose schemas list the slots and values in other orders."""

    def shuffled(mapping, random):
        return dict(random.sample(list(mapping.items()), len(mapping)))

    def shuffle(random):
        schema = copy.deepcopy(tracker.schema.to_dict())
        schema["slots"] = shuffled(schema["slots"], random)
        for slot in schema["slots"].values():
            slot["values"] = shuffled(slot["values"], random)
        return tracker.with_schema(schema)

    return [shuffle(Random(seed)) for seed in range(3)]


@given(st.lists(TURNS, min_size=1, max_size=3), st.randoms())
def test_the_order_of_slots_values_and_scored_hypotheses_does_not_matter(
    tracker, reordered, turns, random
):
    shuffled = [turn | {"user": random.sample(turn["user"], len(turn["user"]))} for turn in turns]
    assert converse(random.choice(reordered), *shuffled) == converse(tracker, *turns)


@settings(max_examples=10)
@given(
    st.lists(st.fixed_dictionaries({"turns": st.lists(TURNS, max_size=3)}), min_size=8, max_size=12)
)
def test_any_dialogues_are_tracked_alike_alone_and_together(tracker, dialogues):
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(partial(restored_each_turn, tracker), dialogues))
    assert alone == list(tracker.track(dialogues))


def test_a_state_of_thirty_doubtful_slots_stays_under_16_kb(tracker):
    kinds = tracker.schema.to_dict()["slots"]["drink"]
    wide = tracker.with_schema({"slots": {f"drink number {n}": kinds for n in range(30)}})
    heard = [{"text": f"A {drink} please", "score": 1} for drink in kinds["values"]]
    state = wide.start()
    for name in wide.schema.slots:
        state = wide.update(state, heard, acts=[{"act": "request", "slot": name}])
    assert sum(map(len, state.belief.values())) > 60
    assert len(state.to_json()) < 16_000


def test_a_lone_doubtful_hypothesis_never_becomes_certain(tracker):
    state = converse(tracker, {"user": [{"text": "A tea please", "score": 0.3}]})
    assert 0.2 < state.belief["drink"]["tea"] <= 0.3
    for _ in range(20):
        state = tracker.update(state, "Thank you")
    assert state.values == {}


def test_a_long_conversation_forgets_nothing(tracker):
    state = converse(tracker, "A large latte please")
    for _ in range(300):
        state = tracker.update(state, "Thank you", system="Got it.")
    assert state.values == {"drink": "latte", "size": "large"}
    assert state.mentions == {"drink": "latte", "size": "large"}
    assert len(state.to_json()) < 4000


def test_a_state_carries_over_from_every_other_kind(project, tracker):
    for other in (project / "models").iterdir():
        state = converse(Tracker.load(other), "A large latte please")
        assert tracker.update(state, "Make it small please").values == {
            "drink": "latte",
            "size": "small",
        }


JSON = st.recursive(
    st.none() | st.integers() | st.text("0f<other>", max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("size"), inner),
)


@given(JSON)
def test_a_forged_memory_is_harmless(tracker, forged):
    saved = json.loads(converse(tracker, "A large latte please").to_json())
    saved["memory"] = dict.fromkeys(saved["memory"] or ["any"], forged)
    state = tracker.update(State.from_json(json.dumps(saved)), "Thank you")
    assert state.values == {"drink": "latte", "size": "large"}


def test_what_the_application_sets_or_clears_stays_so(tracker):
    state = tracker.set(converse(tracker, "A large latte please"), {"drink": "tea", "size": None})
    assert tracker.update(state, "Thank you").values == {"drink": "tea"}
