import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from belieftrack import Schema, limits
from belieftrack.dialogue import Turn
from belieftrack.formats.schemas import read_schema


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_input_past_each_limit_is_refused_within_caps_on_memory_and_time(tmp_path):
    command = [sys.executable, Path(__file__).with_name("oversized.py"), tmp_path]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # each thread reserves memory
    result = subprocess.run(command, capture_output=True, text=True, env=one_thread)
    assert result.returncode == 0, result.stderr
    refusals = [json.loads(line) for line in result.stdout.splitlines()]
    assert refusals
    assert {name: said for name, expected, said in refusals if expected not in said} == {}


def test_input_at_the_limits_is_accepted():
    user = [f"{n:<{limits.TURN_CHARACTERS}}" for n in range(limits.HYPOTHESES)]
    turn = Turn.from_dict({"user": user, "acts": ["greet"] * limits.ACTS})
    assert (len(turn.user), len(turn.acts)) == (limits.HYPOTHESES, limits.ACTS)
    schema = Schema.from_dict({"slots": list(range(limits.SLOTS))})
    assert len(schema.slots) == limits.SLOTS


def test_a_catalogue_of_100_000_values_loads(write):
    values = [f"item {n}" for n in range(100_000)]
    path = write("s.yaml", json.dumps({"slots": {"a": {"values": values}}}))
    assert list(read_schema(path).slots["a"].values) == values
