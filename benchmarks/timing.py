"""What the speed benchmarks share."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from belieftrack import Tracker

COMMAND = [sys.executable, "-m", "belieftrack"]


class Subject(NamedTuple):
    """A model folder, with the schema file that it tracks."""

    name: str
    model: Path | str
    schema: Path

    def tracker(self, threads=1):
        return Tracker.load(self.model, schema=self.schema, threads=threads)

    @property
    def options(self):
        return ["--model", self.model, "--schema", self.schema]


def timed(function, *arguments, **options):
    """The milliseconds that a call takes, and its result."""
    start = time.perf_counter()
    result = function(*arguments, **options)
    return (time.perf_counter() - start) * 1000, result


def turns_of(dialogue):
    """Each turn as the arguments of `update`."""
    keys = "user", "system", "acts"
    return [{k: v for k, v in turn.to_dict().items() if k in keys} for turn in dialogue.turns]


def live(tracker, turns):
    """The milliseconds of each turn of a conversation."""
    state, times = tracker.start(), []
    for turn in turns:
        milliseconds, state = timed(tracker.update, state, **turn)
        times.append(milliseconds)
    return times


@contextmanager
def one_core():
    """Stay on one core, since a move to another leaves the caches behind. This needs Linux."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def whole_process(*command):
    """A process's milliseconds. Its output is thrown away."""
    nowhere = subprocess.DEVNULL
    return timed(subprocess.check_call, command, stdout=nowhere, stderr=nowhere)[0]


def megabytes(field, process="self"):
    """A process's memory now (VmRSS) or at its peak (VmHWM). This needs Linux."""
    return int(Path(f"/proc/{process}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def table(title, columns, rows):
    """Print a Markdown table, each row as soon as it is measured."""
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)
    for row in rows:
        cells = (f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
