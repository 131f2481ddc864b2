"""`belieftrack track`."""

import json
import sys
import time
from enum import StrEnum
from itertools import tee
from typing import Annotated

import typer

from belieftrack.cli.shared import (
    DataArgument,
    ModelOption,
    SchemaOption,
    ThreadsOption,
    tracker_for,
    with_progress,
)


class Format(StrEnum):
    """The forms that states can be printed in."""

    jsonl = "jsonl"
    dstc = "dstc"


def track(
    data: DataArgument,
    model: ModelOption = None,
    schema: SchemaOption = None,
    output_format: Annotated[
        Format, typer.Option("--format", help="A line for each dialogue, or DSTC's tracker output.")
    ] = Format.jsonl,
    threads: ThreadsOption = None,
) -> None:
    """Print each dialogue's states as JSON."""
    from belieftrack.formats import dstc_output
    from belieftrack.sources import Source

    source = Source.parse(data, split="test")
    tracker = tracker_for(source, model, schema, threads)
    start = time.perf_counter()
    dialogues, tracked = tee(source.dialogues())
    results = zip(dialogues, tracker.track(tracked), strict=True)
    if output_format == Format.dstc:
        pairs = with_progress(results, "Tracking")
        sessions = [dstc_output.as_session(tracker.schema, *pair) for pair in pairs]
        print(dstc_output.as_json(source.dataset, time.perf_counter() - start, sessions))
        return
    # On a terminal the results are the progress.
    for dialogue, states in results if sys.stdout.isatty() else with_progress(results, "Tracking"):
        turns = [{"values": s.values, "belief": s.belief, "requests": s.requests} for s in states]
        print(json.dumps({"id": dialogue.id, "turns": turns}), flush=True)
