"""Writes small models and saved states in the current formats: `python tests/stored/make.py`.

Run it once for each new format version. What it has written is never changed.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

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

out = HERE / f"model-{folder.FORMAT_VERSION}-state-{state.FORMAT_VERSION}"
out.mkdir()
with TemporaryDirectory() as scratch:
    encoder = save_tiny_encoder(Path(scratch))
    for kind, options in {
        "encoder": {"encoder": encoder},
        "nbt": {"encoder": encoder},
        "rnn": {"ensemble": 1},
    }.items():
        dialogues = cafe_dialogues.dialogues(250 if kind == "encoder" else 100, seed=0)
        train(dialogues, out / kind, kind=kind, schema=EXAMPLES / "cafe.yaml", **options)
        saved = converse(Tracker.load(out / kind), *TURNS)
        (out / f"{kind}.state.json").write_text(saved.to_json() + "\n")
(out / "turns.json").write_text(json.dumps(TURNS) + "\n")
