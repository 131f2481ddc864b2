"""The bundled model, on schemas that it has not met."""

import os
import re
import subprocess
import sys
from collections import Counter
from itertools import islice
from random import Random

import pytest
from talking import converse

from belieftrack import Schema, State, Tracker
from belieftrack.dialogue import Turn
from belieftrack.errors import SchemaError
from belieftrack.evaluation.metrics import score_dialogues
from belieftrack.evaluation.sgd import score_frames
from belieftrack.general.generation import generated, held_out
from belieftrack.general.restyling import restyled_multiwoz, restyled_sgd
from belieftrack.labels import resolve_labels
from belieftrack.models.encoder.context import Context
from belieftrack.models.folder import GENERAL_PATH
from belieftrack.sources import load_dialogues

KAYAKS = {
    "slots": {
        "boat": {"description": "kind of boat", "values": ["kayak", "canoe", "paddleboard"]},
        "gear": {
            "description": "extra gear",
            "values": ["wetsuit", "helmet", "dry bag"],
            "multiple": True,
        },
        "people": {"description": "number of people", "type": "integer"},
        "day": {"description": "day of the trip", "type": "date"},
        "time": {"description": "when the trip starts", "type": "time"},
        "phone": {"description": "phone number", "type": "digits"},
        "name": {"description": "name of the customer"},
        "guide": {"description": "whether a guide is needed", "type": "boolean"},
    }
}


@pytest.fixture(scope="module")
def kayaks(pizza):
    return pizza.with_schema(KAYAKS)


def reply(system, user, *acts):
    listed = [dict(zip(("act", "slot", "value"), act, strict=False)) for act in acts]
    return {"system": system, "user": user, "acts": listed}


OFFERS = ("offer", "time", "10 am"), ("offer", "time", "3 pm")


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["A canoe for forty two people"], {"boat": "canoe", "people": 42}),
        (["My number is oh one two two three"], {"phone": "01223"}),
        ([reply("Your name?", "It's Zoë McAllister")], {"name": "Zoë McAllister"}),
        ([reply("What time?", "Half past seven at night")], {"time": "19:30"}),
        ([reply("What time?", "In the evening at 6:15")], {"time": "18:15"}),
        (["We will need a guide"], {"guide": True}),
        (["A kayak please", "Actually, make that a canoe"], {"boat": "canoe"}),
        (["A canoe, not a kayak"], {"boat": "canoe"}),
        (["How much does a canoe cost?"], {}),
        ([reply("Which boat?", "Any is fine")], {"boat": "dontcare"}),
        (["A kayak at 2 pm", "Forget the time for now"], {"boat": "kayak"}),
        (["Add a wetsuit and a helmet", "Remove the helmet"], {"gear": ["wetsuit"]}),
        ([reply("Would 10 am suit you?", "Yes, that works")], {"time": "10:00"}),
        ([reply("Would 10 am suit you?", "No, sorry", OFFERS[0])], {}),
        (["A kayak", reply("A kayak, is that right?", "No, that's not right")], {}),
        ([reply("I have 10 am or 3 pm.", "The second one", *OFFERS)], {"time": "15:00"}),
        ([reply("I have a kayak or a canoe.", "I'll take the first")], {"boat": "kayak"}),
    ],
)
def test_follows_each_behaviour(kayaks, turns, expected):
    assert converse(kayaks, *turns).values == expected


def test_dates_count_from_now_even_after_the_state_is_saved(kayaks):
    state = State.from_json(kayaks.update(kayaks.start(now="2027-03-01T18:00"), "Hello").to_json())
    state = kayaks.update(state, "We would like to go next Friday")
    assert (state.values, state.mentions) == ({"day": "2027-03-05"}, {"day": "next Friday"})
    [[tracked]] = kayaks.track(
        [{"now": "2020-02-28", "turns": [{"user": "We want to go tomorrow"}]}]
    )
    assert tracked.values == {"day": "2020-02-29"}


def test_hypotheses_that_mean_one_value_add_up(kayaks):
    user = [{"text": "at nine thirty", "score": 0.45}, {"text": "at 9:30", "score": 0.45}]
    assert converse(kayaks, reply("What time?", user)).belief["time"]["09:30"] > 0.8


@pytest.mark.parametrize("chance", [0.35, 0.65])
@pytest.mark.parametrize("acts", [[], [("confirm", "boat", "canoe")]])
def test_yes_and_no_both_settle_a_doubtful_value(kayaks, chance, acts):
    heard = [{"text": "A canoe please", "score": chance}, {"text": "A kayak please", "score": 0.3}]
    yes, no = (
        converse(kayaks, {"user": heard}, reply("Did you say canoe?", user, *acts)).belief["boat"]
        for user in ("Yes, that's right", "No, that's wrong")
    )
    assert yes["canoe"] > 0.9 > 0.1 > no.get("canoe", 0)
    assert no["kayak"] > 0.2


def test_candidates_belong_to_their_conversation_and_last(kayaks):
    own = {"time": ["14:00", "9:30"], "boat": ["pedalo"]}
    state = kayaks.update(kayaks.start(), "The later one", system="Which time?", candidates=own)
    for user in ("I'd like a pedalo", "Thank you"):
        state = kayaks.update(State.from_json(state.to_json()), user)
    assert state.values == {"time": "14:00", "boat": "pedalo"}
    assert "pedalo" not in converse(kayaks, "I'd like a pedalo").belief["boat"]


@pytest.mark.parametrize(
    ("words", "meant"), [("two", "14:00"), ("two a m", "02:00"), ("2 AM", "02:00")]
)
def test_an_hour_is_taken_for_a_candidate_in_the_afternoon_unless_it_says_otherwise(
    kayaks, words, meant
):
    context = Context(candidates={"time": ("14:00",)})
    assert context.value(kayaks.schema, kayaks.schema.slots["time"], words) == meant


TRIP = {
    "hotel": {
        "slots": {"name": {"description": "name of the hotel"}, "people": {"type": "integer"}}
    },
    "taxi": {
        "slots": {
            "destination": {"description": "where the taxi goes"},
            "people": {"type": "integer"},
        }
    },
}


def test_the_domain_is_inferred_or_given_and_values_cross_domains(pizza):
    trip = pizza.with_schema({"domains": TRIP})
    state = converse(
        trip, "Book the Harbour View hotel for 2 people", "I also need a taxi to the hotel"
    )
    assert state.values["hotel.people"] == 2
    assert state.values["taxi.destination"] == state.values["hotel.name"]
    given = trip.update(trip.start(), "For 3 people", domains=["taxi"])
    assert given.values == {"taxi.people": 3}


def test_a_misspelt_value_is_found_in_a_long_list(pizza):
    random = Random(0)
    names = {"".join(random.choices("aeioubdklmnrst", k=9)) for _ in range(5000)} | {"marzipan"}
    shop = pizza.with_schema({"slots": {"product": {"values": sorted(names)}}})
    assert converse(shop, "I would like some marzipen").values == {"product": "marzipan"}


def test_another_language_is_refused_with_the_way_to_train(pizza):
    with pytest.raises(SchemaError, match=r"knows only 'en'.*belieftrack train"):
        Tracker.load(schema=KAYAKS | {"language": "de"})


def test_it_is_at_most_50_megabytes():
    assert sum(file.stat().st_size for file in GENERAL_PATH.iterdir()) <= 50_000_000


def test_it_tracks_the_domains_that_were_held_out(pizza):
    scored = [
        s for d in held_out() for s in score_dialogues(pizza.with_schema(d.schema), d.validation)
    ]
    turns = [score.is_right for each in scored for score in each.scores]
    assert sum(turns) / len(turns) > 0.65


DIGEST = """
from itertools import islice
from belieftrack.general.generation import generated
print([part.digest() for part in islice(generated(1), 40)])
"""


def test_every_process_generates_the_same_dialogues_so_that_training_can_resume():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", DIGEST], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second


def test_generated_dialogues_fit_their_schemas_and_show_every_operation():
    seen = Counter()
    for part in generated(schemas_per_domain=1):
        for dialogue in part.training:
            states = [turn.state for turn in resolve_labels(dialogue, part.schema).turns]
            assert states == [turn.state for turn in dialogue.turns]
            assert not any(re.search(r"{\w*}", t.system + t.user[0].text) for t in dialogue.turns)
            for before, after in zip([{}, *states], states, strict=False):
                seen["clear"] += bool(before.keys() - after.keys())
                seen["dontcare"] += ("dontcare",) in after.values()
                seen["removal"] += any(set(v) < set(before.get(k, ())) for k, v in after.items())
                seen["nothing"] += before == after
    assert min(seen.values()) > 50


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("corpus", "restyled"), [("sgd", restyled_sgd), ("multiwoz-2.1", restyled_multiwoz)]
)
def test_restyled_corpora_keep_their_labels_under_new_names(corpus, restyled):
    parts = list(restyled(list(islice(load_dialogues(f"{corpus}:train"), 40))))
    assert len({tuple(part.schema.slots) for part in parts}) > 5
    for part in parts:
        turns = [turn for dialogue in part.training for turn in dialogue.turns]
        assert {name for turn in turns for name in turn.state} <= part.schema.slots.keys()
    assert sum(bool(d.turns[-1].state) for part in parts for d in part.training) > 30


def test_an_sgd_frame_scores_the_product_of_its_slots():
    slots = {
        "city": {},
        "seats": {"values": ["1", "2"]},
        "intent": {"values": ["a"], "goal": False},
    }
    schema = Schema.from_dict({"domains": {"bus": {"slots": slots}, "car": {"slots": slots}}})
    gold = {"bus.city": "NYC", "bus.seats": "2", "bus.intent": "a", "car.seats": "1"}
    turn = Turn.from_dict(
        {"user": "", "state": gold, "spellings": {"bus.city": "New York City"}, "domains": ["bus"]}
    )

    def score(values):
        [frame] = score_frames(schema, turn, State(values, {name: {} for name in schema.slots}))
        return frame.score

    assert score({"bus.city": "new york city", "bus.seats": "2"}) == 1
    assert score({"bus.city": "New York", "bus.seats": "2"}) == 0.76
    assert score({"bus.city": "NYC", "bus.seats": "1"}) == score({"bus.city": "NYC"}) == 0


def test_check_reports_each_kind_of_problem(run, write):
    schema = write(
        "s.yaml",
        "slots: {size: {values: [small, x-large, xlarge]}, cup: {values: [small]}, name: }",
    )
    turns = [{"user": "small", "state": {"size": "small", "name": "Bo"}}]
    clean = run("check", write("a.jsonl", [{"turns": turns}]), "--schema", schema)
    assert clean.returncode == 0
    for finding in (
        "1 dialogues, 1 turns",
        "nobody says 'Bo'",
        "examples:\n  cup\n",
        "size or cup",
        "'x-large' and 'xlarge'",
    ):
        assert finding in clean.stdout
    turns = [{"user": "a", "state": {"size": "smal", "colour": "red"}}] * 2
    faulty = run("check", write("b.jsonl", [{"turns": turns}]), "--schema", schema)
    assert faulty.returncode == 2
    assert re.search(r"line 1: turn 1 and 1 more: 'smal'.*\n.*the slot 'colour'", faulty.stdout)
