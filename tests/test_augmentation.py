from random import Random

from belieftrack import Tracker
from belieftrack.dialogue import Turn
from belieftrack.formats.schemas import read_schema
from belieftrack.models import load_model
from belieftrack.models.encoder.augmentation import Augmentation
from belieftrack.models.encoder.features import featurise
from belieftrack.models.folder import ModelFolder


def test_a_named_value_is_also_taught_as_it_would_come_from_a_long_list(cafe_schema):
    model = load_model(ModelFolder.named(None), read_schema(cafe_schema))
    _, setting = model.situate(Tracker(model).start(), Turn.from_dict({"user": "mocha"}))
    features = featurise(setting.situation, "mocha")
    Augmentation(hide_word=0, hide_matches=0, hide_meaning=1).hide(features, Random(0))
    rows = zip(features.candidates.values, features.inputs["values"], strict=True)
    assert [value for (_, value), meaning in rows if not meaning.any()] == ["mocha"]
    assert model.catalogue.vectors.values.any(axis=1).all()
