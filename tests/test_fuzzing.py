"""Damaged files and states. FUZZ_ROUNDS=5000 makes a longer run."""

import json
import math
import os
import random

import pytest
from samples import SAMPLES, SCHEMA, write_samples

from belieftrack import BeliefTrackError, State, Tracker
from belieftrack.errors import StateError

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 40))

ODD_VALUES = [
    *(None, True, False, 0, -1, 0.5, 10**400, 1e308, -1e308, 1e-320, math.nan, math.inf, -math.inf),
    *(
        "",
        " ",
        "\0",
        "\ud83d",
        "a\udc00b",
        "\ufeff",
        "\u200b",
        "é" * 600,
        "٣",
        "²",
        ".",
        "a.b",
        "#",
    ),
    *("dontcare", "<other>", "null", "1e999", "9" * 5000, "0001-01-01", "9999-12-31", "25:61"),
    *([], [None], [[]], [{}], ["a", "a"], [1, "b"], {}, {"": ""}, {"a": None}, {"a": {"b": []}}),
    json.loads("[" * 200 + "]" * 200),
    json.loads('{"a":' * 200 + "1" + "}" * 200),
]
ODD_BYTES = [
    *(bytes([byte]) for byte in b"\0\xff\t\r\n \"'\\,:;-#&*!|{}[]"),
    *(b"\xef\xbb\xbf", b"\\ud83d", b"9" * 5000, b"[" * 5000, b"1e999", b"nan", b"\n---\n", b"<<: "),
]


def places(data):
    """Every list or mapping in the data, with each of its keys."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def restructured(content, rng):
    """Replace, remove, rename or wrap some parts. A part may turn up in another's place."""
    holder = [json.loads(json.dumps(content))]
    found = list(places(holder))
    parts = [parent[key] for parent, key in found] + [key for _, key in found]
    for parent, key in rng.sample(found, rng.choice([1, 1, 2, 3])):
        other = json.loads(json.dumps(rng.choice(rng.choice([ODD_VALUES, ODD_VALUES, parts]))))
        match rng.randrange(6):
            case 0 if isinstance(parent, dict):
                del parent[key]
            case 1 if isinstance(parent, dict):
                parent[str(other)] = parent.pop(key)
            case 2:
                parent[key] = [parent[key], other]
            case _:
                parent[key] = other
    return holder[0]


def damaged(content, saved, rng):
    """The bytes of a file whose structure or text has been tampered with."""
    if not isinstance(content, str) and rng.random() < 0.75:
        return saved(restructured(content, rng)).encode(errors="surrogatepass")
    text = saved(content).encode()
    start = rng.randrange(len(text))
    end = rng.choice([start, start + 1, start + rng.randrange(20), len(text)])
    return text[:start] + rng.choice([b"", rng.choice(ODD_BYTES)]) + text[end:]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_a_damaged_file_is_read_or_refused_by_name(sample, tmp_path):
    write_samples(tmp_path)
    path, rng, refusals = tmp_path / sample.name, random.Random(0), 0
    assert sample.read(path)
    for _ in range(ROUNDS):
        path.write_bytes(damaged(sample.content, sample.saved, rng))
        try:
            sample.read(path).encode()
        except BeliefTrackError as error:
            assert str(error).startswith(tmp_path.anchor), "the message begins with a path"
            assert len(str(error)) < 1000
            refusals += 1
    assert refusals


def test_a_damaged_state_is_refused_or_still_tracks():
    tracker, rng, loaded = Tracker.load(schema=SCHEMA), random.Random(0), 0
    state = tracker.update(
        tracker.start(now="2027-03-01"),
        "Two teas with honey for Zoë tomorrow, and a taxi to Leeds",
        system="Is 9:00 all right?",
        acts=[{"act": "offer", "slot": "time", "value": "9:00"}],
        candidates={"time": ["9:00", "10:30"]},
    )
    for _ in range(3 * ROUNDS):
        try:
            restored = State.from_json(damaged(state.to_dict(), json.dumps, rng))
        except StateError:
            continue
        after = tracker.update(restored, "The later one on Friday")
        assert State.from_json(after.to_json()) == after
        assert after.belief.keys() == tracker.schema.slots.keys()
        loaded += 1
    assert loaded
