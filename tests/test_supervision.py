from dataclasses import replace
from random import Random

import pytest
import torch
import transformers

from belieftrack.dialogue import Turn
from belieftrack.formats.schemas import as_schema, read_schema
from belieftrack.models.encoder.augmentation import is_aside
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.context import Context
from belieftrack.models.encoder.features import featurise
from belieftrack.models.encoder.lessons import Lesson
from belieftrack.models.encoder.model import load_embedder
from belieftrack.models.encoder.pruning import narrow_feed_forward
from belieftrack.models.encoder.supervision import RIGHT, Targets
from belieftrack.models.folder import ModelFolder
from belieftrack.training.proposals import with_proposal
from belieftrack.training.variation import Variation

TEA = {"drink": ["tea"]}


@pytest.fixture(scope="module")
def catalogue(cafe_schema):
    schema = read_schema(cafe_schema).to_dict()
    schema["slots"]["cups"] = {"type": "integer"}
    return Catalogue(as_schema(schema), load_embedder(ModelFolder.named(None)))


def example(before, after, catalogue=None, **turn):
    return Lesson(Turn.from_dict(turn), before, after, catalogue, Context())


@pytest.mark.parametrize(
    ("slot", "taught", "right"),
    [
        ("drink", example({}, TEA, user="a tea"), {"tea"}),
        ("drink", example(TEA, TEA, user="yes, tea"), {"keep", "tea"}),
        ("drink", example(TEA, TEA, system="Your tea", user="thanks"), {"keep"}),
        ("drink", example(TEA, {}, user="forget it"), {"clear"}),
        ("drink", example({}, {"drink": ["dontcare"]}, user="any"), {"dontcare"}),
        ("name", example({}, {"name": ["ann lee"]}, user="I'm Ann Lee, hi"), {"Ann Lee"}),
        ("cups", example({}, {"cups": ["2"]}, user="two, not 3"), {"two", "two, not"}),
        ("extras", example({"extras": ["honey"]}, {}, user="no honey"), {"keep", "clear"}),
    ],
)
def test_operations_are_worked_out_from_states(catalogue, slot, taught, right):
    situation = replace(taught, catalogue=catalogue).situation()
    features = featurise(situation, taught.turn.user[0].text)
    marks = Targets(taught, situation, features).marks
    names = {
        "operations": ["keep", "dontcare", "clear"],
        "candidates": [value for _, value in features.candidates.values],
        "spans": [features.passage.quote(*span) for span in features.spans],
    }
    row = catalogue.slot_rows[slot]
    assert right == {n for k in names for i, n in enumerate(names[k]) if marks[k][row, i] == RIGHT}


def test_a_swapped_value_changes_in_the_words_and_the_label_alike(catalogue):
    swap_only = Variation(swap_value=1, say_nothing=0, drop_system=0)
    original = example({}, {"drink": ["flat white"]}, system="A flat white?", user="A Flat whtie!")
    drinks = set()
    for seed in range(20):
        varied = swap_only(original, catalogue.schema, Random(seed))
        [drink] = varied.after["drink"]
        if drink != "flat white":
            drinks.add(drink)
            assert (varied.turn.system, varied.turn.user[0].text) == (f"A {drink}?", f"A {drink}!")
    assert len(drinks) > 3


def test_an_aside_names_no_value(catalogue):
    def asking(user):
        return is_aside(example(TEA, TEA, catalogue, user=user, requests=["price"]))

    assert asking("And how much is that one?")
    assert not asking("And how much is that tea?")


def test_proposals_are_made_only_in_languages_with_phrases(catalogue):
    idle, schema = example(TEA, TEA, user="thanks"), catalogue.schema
    made = [with_proposal(idle, schema, Random(seed)) for seed in range(40)]
    assert {e.after == TEA for e in made if e is not idle} == {True, False}
    finnish = replace(schema, language="fi")
    assert all(with_proposal(idle, finnish, Random(seed)) is idle for seed in range(40))


def test_pruning_drops_redundant_neurons_at_little_cost(tiny_encoder):
    encoder = transformers.AutoModel.from_pretrained(tiny_encoder).requires_grad_(False)
    for layer in encoder.encoder.layer:
        for parameter in layer.intermediate.dense.parameters():
            parameter[96:] = parameter[:32]
        layer.output.dense.weight[:, 96:] *= 0.5
    samples = torch.randn(41, 30, 64, generator=torch.Generator().manual_seed(0))
    before = encoder(inputs_embeds=samples[:1]).last_hidden_state
    narrow_feed_forward(encoder, samples[1:], share=0.75)
    after = encoder(inputs_embeds=samples[:1]).last_hidden_state
    assert encoder.encoder.layer[0].output.dense.weight.shape == (64, 96)
    assert (after - before).abs().mean() < 0.05
