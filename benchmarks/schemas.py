"""Times the general model under larger schemas, beside WOZ's, and times specialising it.

python benchmarks/schemas.py
"""

import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path
from statistics import median

from speed import BLOCK, arguments_of, timed

from belieftrack import Tracker, load_dialogues, load_schema
from belieftrack.formats.dialogues import dialogue_line
from belieftrack.formats.schemas import schema_text

DIALOGUES = 100
# Each schema tracks its own dialogues, whose turns differ in length too.
TARGETS = {"woz-en:dev": 1, "multiwoz-2.1:dev@hotel": 1.5, "multiwoz-2.1:dev": 2.5}


def times(data):
    """Yield the milliseconds of each turn."""
    tracker = Tracker.load(schema=load_schema(data))
    for dialogue in list(islice(load_dialogues(data), DIALOGUES)):
        state = tracker.start()
        for turn in dialogue.turns:
            milliseconds, state = timed(tracker.update, state, **arguments_of(turn))
            yield milliseconds


def specialising(folder):
    schema, data = folder / "schema.yaml", folder / "few.jsonl"
    schema.write_text(schema_text(load_schema("woz-en")))
    data.write_text("".join(map(dialogue_line, islice(load_dialogues("woz-en:train"), 20))))
    command = ["train", data, "--schema", schema, "--from", "general", "--out", folder / "model"]
    return timed(subprocess.check_output, [sys.executable, "-m", "belieftrack", *command])[0]


def main():
    streams, measured = {data: times(data) for data in TARGETS}, {data: [] for data in TARGETS}
    for _ in range(DIALOGUES // 5):
        for data, stream in streams.items():
            measured[data] += islice(stream, BLOCK)
    woz = median(measured["woz-en:dev"])
    for data, target in TARGETS.items():
        own, slots = median(measured[data]), len(load_schema(data).slots)
        print(f"{slots} slots: {own:.2f} ms, {own / woz:.2f} times a WOZ turn (target: {target})")
    with tempfile.TemporaryDirectory() as folder:
        print(
            f"specialising on 20 dialogues: {specialising(Path(folder)) / 1000:.0f} s (target: 60)"
        )


if __name__ == "__main__":
    main()
