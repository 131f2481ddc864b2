"""`belieftrack track`."""

import sys
import time
from enum import StrEnum
from itertools import tee
from pathlib import Path
from typing import Annotated

import typer

from belieftrack.cli.shared import (
    DataArgument,
    ModelOption,
    RayOption,
    SchemaOption,
    ThreadsOption,
    WorkersOption,
    printable,
    resumable,
    tracker_for,
    with_progress,
)
from belieftrack.errors import BeliefTrackError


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
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write a file here for each .jsonl shard in DATA."),
    ] = None,
    workers: WorkersOption = None,
    ray: RayOption = None,
) -> None:
    """Print each dialogue's states as JSON, or write them for a folder of log shards."""
    if out:
        if output_format != Format.jsonl or threads:
            raise BeliefTrackError("--out writes JSON Lines; leave --format and --threads out.")
        from belieftrack.shards import track_shards
        from belieftrack.workers import Workers

        with resumable():
            for line in track_shards(Path(data), out, model, schema, Workers(workers, ray)):
                print(printable(line), file=sys.stderr)
        return
    if workers or ray:
        raise BeliefTrackError("--workers and --ray write a file for each shard; add --out DIR.")
    from belieftrack.formats import dstc_output
    from belieftrack.formats.dialogues import states_line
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
        print(states_line(dialogue, states), end="", flush=True)
