import copy
import itertools
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belieftrack import State, Tracker, evaluate, limits
from belieftrack.errors import DialogueError, SchemaError, StateError

SIZE_QUESTION = {"system": "What size?", "acts": [{"act": "request", "slot": "size"}]}
OFFER = {
    "system": "Would you like a large?",
    "acts": [{"act": "offer", "slot": "size", "value": "large"}],
}


def converse(tracker, *turns):
    state = tracker.start()
    for turn in turns:
        turn = {"user": turn} if isinstance(turn, str) else turn
        state = tracker.update(
            state, turn["user"], system=turn.get("system"), acts=turn.get("acts")
        )
    return state


def edited(model, tracker, edit):
    schema = tracker.schema.to_dict()
    edit(schema["slots"])
    return Tracker.load(model, schema=schema)


def test_tracks_dialogues_it_never_saw(tracker, unseen_dialogues):
    metrics = evaluate(tracker, unseen_dialogues)
    assert metrics.joint_goal_accuracy > 0.9
    assert metrics.request_accuracy > 0.95
    assert metrics.ece < 0.1


def test_starts_with_nothing_given(tracker):
    state = tracker.start()
    assert (state.values, state.mentions) == ({}, {})
    assert state.belief == {name: {} for name in tracker.schema.slots}
    assert state.requests == {"price": 0, "wait": 0}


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


def test_a_request_lasts_one_turn(tracker):
    asked = converse(tracker, "How much is that?")
    assert asked.requests["price"] > 0.5 > asked.requests["wait"]
    assert tracker.update(asked, "Thank you").requests["price"] < 0.5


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


@pytest.mark.parametrize("user", ["", "  ", [], "🙂🙂", "\u200b", "[SEP] [CLS]", "?!"])
def test_a_turn_without_words_keeps_the_values(tracker, user):
    before = converse(tracker, "A large latte")
    assert tracker.update(before, user).values == before.values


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


def test_unknown_acts_slots_and_values_change_nothing(tracker):
    strange = [
        {"act": "juggle", "slot": "size", "value": "small"},
        {"act": "confirm", "slot": "weather", "value": "fine"},
        {"act": "offer", "slot": "drink", "value": "absinthe"},
        {"act": "bye"},
    ]
    for turn in ({"user": "Yes please", "acts": []}, OFFER | {"user": "Yes please"}):
        assert converse(tracker, turn | {"acts": turn["acts"] + strange}) == converse(tracker, turn)


def test_a_new_value_works_by_editing_the_schema(model, tracker):
    extended = edited(model, tracker, lambda slots: slots["drink"]["values"].update(cortado=[]))
    assert converse(extended, "A small cortado").values == {"drink": "cortado", "size": "small"}


def test_a_state_carries_over_to_another_schema(model, tracker):
    def redesign(slots):
        del slots["size"], slots["drink"]["values"]["latte"]
        slots["extras"]["multiple"] = False
        slots["milk"] = {"values": ["oat", "soy"]}

    state = converse(tracker, "A large latte", "With honey and cream", "Takeaway please")
    carried = edited(model, tracker, redesign).update(state, "")
    assert carried.values.keys() == {"extras", "takeaway"}
    assert carried.belief["milk"] == {}
    assert sum(carried.belief["extras"].values()) <= 1


def test_a_schema_of_only_open_slots_or_of_domains_works(model, tracker):
    slots = tracker.schema.to_dict()["slots"]
    turn = {"system": "And your name?", "user": "My name is Vito"}
    only_open = Tracker.load(model, schema={"slots": {"name": slots["name"]}})
    assert converse(only_open, turn).values == {"name": "Vito"}
    domains = Tracker.load(model, schema={"domains": {"bar": {"slots": {"drink": slots["drink"]}}}})
    assert converse(domains, "A tea").values == {"bar.drink": "tea"}


def test_a_typed_slot_gives_typed_values_but_must_list_them(model):
    listed = {"type": "integer", "values": {1: ["small"], 3: ["large"]}}
    assert converse(
        Tracker.load(model, schema={"slots": {"size": listed}}), "A large one"
    ).values == {"size": 3}
    with pytest.raises(SchemaError, match="needs listed 'values'"):
        Tracker.load(model, schema={"slots": {"cups": {"type": "integer"}}})


def test_the_order_of_slots_values_and_scored_hypotheses_does_not_matter(model, tracker):
    schema = copy.deepcopy(tracker.schema.to_dict())
    schema["slots"] = dict(reversed(schema["slots"].items()))
    for slot in schema["slots"].values():
        slot["values"] = dict(reversed(slot["values"].items()))
    user = [{"text": "A large tea", "score": 0.5}, {"text": "A latte with cream", "score": 0.4}]
    reordered = converse(Tracker.load(model, schema=schema), {"user": user[::-1]})
    assert reordered == converse(tracker, {"user": user})


def test_live_batched_threaded_and_restored_tracking_agree(tracker, unseen_dialogues):
    def live(dialogue):
        state, states = tracker.start(), []
        for turn in dialogue["turns"]:
            state = State.from_json(state.to_json())
            state = tracker.update(
                state, turn["user"], system=turn.get("system"), acts=turn.get("acts")
            )
            states.append(state)
        return states

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(live, unseen_dialogues)) == list(tracker.track(unseen_dialogues))


def test_track_is_lazy(tracker):
    endless = itertools.repeat({"turns": [{"user": "A tea"}]})
    assert next(tracker.track(endless))[0].values == {"drink": "tea"}


def test_dialogues_before_a_bad_one_are_still_delivered(tracker):
    results = tracker.track([{"turns": [{"user": "A tea"}]}, {"turns": [{}]}])
    assert next(results)[0].values == {"drink": "tea"}
    with pytest.raises(DialogueError, match="dialogue 2: turn 1"):
        next(results)


def test_bad_arguments_are_named(tracker):
    with pytest.raises(StateError, match="pass what start"):
        tracker.update({"values": {}}, "hello")
    with pytest.raises(DialogueError, match="hypothesis 2 > score"):
        tracker.update(tracker.start(), [{"text": "a", "score": 1}, {"text": "b", "score": -1}])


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


def test_a_state_is_bounded_however_many_values_are_heard(tracker):
    names = ["".join(random.Random(n).choices("bdkmaiou", k=6)) for n in range(100)]
    user = [{"text": f"My name is {name}", "score": 0.01} for name in names]
    belief = converse(tracker, {"system": "And your name?", "user": user}).belief["name"]
    assert len(belief) == 11
    assert belief["<other>"] > 0.5
