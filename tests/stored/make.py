"""Writes small models and saved states in the current formats: `python tests/stored/make.py`.

Run it once for each new format version. What it has written is never changed.
"""

import json
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

HERE = Path(__file__).parent
EXAMPLES = HERE.parent.parent / "examples"
sys.path += [str(HERE.parent), str(EXAMPLES)]

import cafe_dialogues  # noqa: E402
from talking import converse  # noqa: E402
from tiny_encoder import save_tiny_encoder  # noqa: E402

from belieftrack import Tracker, state, train  # noqa: E402
from belieftrack.models import folder  # noqa: E402

TURNS = [
    "A large latte please",
    {"system": "Anything in it?", "user": [{"text": "With honey and cream", "score": 0.9}]},
]


def save_random_vectors(path):
    words = sorted(set(re.findall("[a-z]+", (EXAMPLES / "cafe.jsonl").read_text().lower())))
    rows = np.random.default_rng(0).normal(size=(len(words), 32)).round(3).astype(str)
    path.write_text("".join(f"{w} {' '.join(row)}\n" for w, row in zip(words, rows, strict=True)))
    return path


out = HERE / f"model-{folder.FORMAT_VERSION}-state-{state.FORMAT_VERSION}"
with TemporaryDirectory() as scratch:
    for kind, count, options in (
        (
            "encoder",
            250,
            {"encoder": save_tiny_encoder(Path(scratch, "tiny"))},
        ),  # enough for a skimmer
        ("nbt", 100, {"vectors": save_random_vectors(Path(scratch, "vectors.txt"))}),
        ("rnn", 100, {"ensemble": 1}),
    ):
        if not (out / kind).exists():
            dialogues = cafe_dialogues.dialogues(count, seed=0)
            train(dialogues, out / kind, kind=kind, schema=EXAMPLES / "cafe.yaml", **options)
            saved = converse(Tracker.load(out / kind), *TURNS)
            (out / f"{kind}.state.json").write_text(saved.to_json() + "\n")
(out / "turns.json").write_text(json.dumps(TURNS) + "\n")
