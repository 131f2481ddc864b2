import sys

import pytest
from talking import converse

from belieftrack import Tracker
from belieftrack.models.encoder import embedding, model

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cache is moved as on Linux")

SCHEMA = {"slots": {"colour": {"description": "colour of the shirt", "values": ["red", "blue"]}}}


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "belieftrack" / "embeddings"


@pytest.fixture
def embedded(monkeypatch):
    """Gains an entry whenever a phrase goes through the encoder."""
    calls, open_graph = [], model.open_graph

    def watched(path):
        graph = open_graph(path)
        if path.name != model.PHRASE_ENCODER_FILE:
            return graph
        return lambda inputs: calls.append(inputs) or graph(inputs)

    monkeypatch.setattr(model, "open_graph", watched)
    return calls


def tracked(schema=SCHEMA):
    return converse(Tracker.load(schema=schema), "A crimson one, please")


def test_a_schema_is_embedded_once(embedded):
    first = tracked()
    assert len(embedded) == 3
    assert tracked() == first
    assert len(embedded) == 3


@pytest.mark.parametrize(
    "damage", [lambda b: b[:-40], lambda b: b"", lambda b: b[:900] + b"1234" + b[904:]]
)
def test_a_damaged_cache_is_made_again(cache, damage):
    first = tracked()
    [file] = cache.iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert tracked() == first
    assert len(file.read_bytes()) == len(whole)


def test_a_cache_that_cannot_be_written_is_done_without(cache):
    cache.parent.write_text("a file where the folder would be")
    assert converse(Tracker.load(schema=SCHEMA), "A blue one").values == {"colour": "blue"}


def test_only_the_latest_schemas_are_kept(cache, monkeypatch):
    monkeypatch.setattr(embedding, "_SCHEMAS_CACHED", 2)
    for name in "abc":
        tracked({"slots": [name]})
    assert len(list(cache.iterdir())) == 2
