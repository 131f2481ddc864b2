"""The skimmer reads first, and the transformer only what leaves doubt."""

from dataclasses import replace

import numpy as np
import pytest
from talking import converse

from belieftrack import Tracker, evaluate
from belieftrack.dialogue import Turn
from belieftrack.formats.schemas import read_schema
from belieftrack.general.generation import held_out
from belieftrack.models import load_model
from belieftrack.models.encoder.cascade import Cascade
from belieftrack.models.encoder.features import CLEAR, OPTIONAL, Outputs, featurise
from belieftrack.models.encoder.trust import most_doubt
from belieftrack.models.folder import ModelFolder


@pytest.fixture(scope="module")
def general(pizza_schema):
    return load_model(ModelFolder.named(None), read_schema(pizza_schema))


@pytest.fixture(scope="module")
def domains():
    return list(held_out())[:4]


def passes(model, *turns):
    """How often the transformer runs in a conversation, and the values after it."""
    calls = []

    def counted(inputs):
        calls.append(inputs)
        return model.cascade.networks[0](inputs)

    tracker = Tracker(replace(model, cascade=replace(model.cascade, networks=[counted])))
    values = converse(tracker, *turns).values
    return len(calls), values


def test_plain_turns_need_no_transformer(general):
    turns = {"system": "What size would you like?", "user": "Large, please"}, "Thank you"
    assert passes(general, *turns) == (0, {"size": "large"})


def test_a_turn_that_only_hints_at_a_value_gets_the_transformer(general):
    turn = {"system": "What size would you like?", "user": "The biggest you have"}
    assert passes(general, turn) == (1, {"size": "large"})


def test_skimming_costs_no_accuracy_in_unseen_domains(general, domains):
    def right_turns(cascade):
        trackers = (Tracker(replace(general.rebound(d.schema), cascade=cascade)) for d in domains)
        metrics = [evaluate(t, d.validation) for t, d in zip(trackers, domains, strict=True)]
        return sum(each.joint_goal_accuracy * each.turns for each in metrics)

    close, skimmer = general.cascade.networks, general.cascade.skimmer
    both = right_turns(general.cascade)
    assert both >= 0.98 * right_turns(Cascade(close))
    assert both > 1.05 * right_turns(Cascade([skimmer]))


def test_a_skimmer_that_is_sure_and_wrong_is_not_trusted(general, domains):
    def forgetful(inputs):
        outputs = Outputs(*general.cascade.skimmer(inputs))
        outputs.operations[:, CLEAR] = 100
        return list(outputs)

    def trust(skimmer):
        model = replace(general, cascade=replace(general.cascade, skimmer=skimmer))
        return most_doubt([(model.rebound(domains[0].schema), domains[0].validation)])

    assert trust(forgetful) < 0.001 < trust(general.cascade.skimmer)


def test_outputs_that_are_not_asked_for_are_empty_and_change_no_other(general):
    state, turn = Tracker(general).start(), Turn.from_dict({"user": "Two large ones"})
    inputs = featurise(general.situate(state, turn)[1].situation, "Two large ones").inputs
    optional = {name for names in OPTIONAL.values() for name in names}
    for network in (*general.cascade.networks, general.cascade.skimmer):
        whole, part = (
            network(inputs | dict.fromkeys(OPTIONAL, np.array(f))) for f in (True, False)
        )
        for name, asked, unasked in zip(Outputs._fields, whole, part, strict=True):
            assert asked.size
            assert unasked.size == 0 if name in optional else np.array_equal(asked, unasked)
