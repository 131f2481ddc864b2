"""`belieftrack track`."""

import json
import sys
from itertools import tee

from belieftrack.cli.shared import (
    DataArgument,
    ModelOption,
    SchemaOption,
    ThreadsOption,
    with_progress,
)


def track(
    data: DataArgument,
    model: ModelOption = None,
    schema: SchemaOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Print each dialogue's states as one line of JSON."""
    from belieftrack import Tracker, load_dialogues

    tracker = Tracker.load(model, schema=schema, threads=threads)
    dialogues, tracked = tee(load_dialogues(data))
    results = tracker.track(tracked)
    if not sys.stdout.isatty():  # on a terminal the results are the progress
        results = with_progress(results, "Tracking")
    for dialogue, states in zip(dialogues, results, strict=True):
        turns = [{"values": s.values, "belief": s.belief, "requests": s.requests} for s in states]
        print(json.dumps({"id": dialogue.id, "turns": turns}), flush=True)
