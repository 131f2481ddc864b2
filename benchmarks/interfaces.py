"""Each model through Python, the command line and HTTP, beside BERT-base."""

import asyncio
import json
import subprocess
import sys
from dataclasses import replace
from statistics import mean, median

from service import requests_of, round_trips, serving
from timing import COMMAND, live, one_core, table, timed, turns_of, whole_process

from belieftrack.dialogue import Hypothesis
from belieftrack.formats.dialogues import dialogue_line

BLOCK = 10  # dialogues in a row for each side: alternating evens out drift, and caches stay warm
LONGER = 10
ROUNDS = 3

# Each runs in a new process, so that imports and peak memory count.
COLD_START = """
import sys, time
start = time.perf_counter()
{}
seconds = time.perf_counter() - start
print([seconds, int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024])
"""
TRACKER_START = """
from belieftrack import Tracker
tracker = Tracker.load(sys.argv[1], schema=sys.argv[2], threads=1)
tracker.update(tracker.start(), "a cheap restaurant in the north")
"""
BERT_START = """
import numpy
from belieftrack.models.runtime import open_graph
open_graph(sys.argv[1])({"ids": numpy.arange(8)})
"""


def turns(bench):
    columns = ["Model", "Turns", "BERT-base, ms", "`update`, ms", "Times faster", "By the means"]
    table(
        "One turn on one core, at the median (target: 10 times faster; HTTP adds at most 1 ms)",
        [*columns, "HTTP adds, ms"],
        (row for subject in bench.subjects for row in _turn_rows(bench, subject)),
    )


def _turn_rows(bench, subject):
    tracker = subject.tracker()
    sizes = {
        "as they are": bench.dialogues[:200],
        f"{LONGER} times as long": _longer(bench.dialogues),
    }
    if any(len(turn.user) > 1 for turn in bench.dialogues[0].turns):
        sizes["first hypothesis only"] = list(map(_first_only, bench.dialogues[:200]))
    with serving(subject) as (port, _), one_core():
        for size, dialogues in sizes.items():
            ours, theirs, served = [], [], []
            for start in range(0, len(dialogues), BLOCK):
                block = dialogues[start : start + BLOCK]
                ours += [each for d in block for each in live(tracker, turns_of(d))]
                served += asyncio.run(round_trips(port, requests_of(tracker, block)))
                theirs += [bench.baseline.milliseconds(t) for d in block for t in turns_of(d)]
            speeds = median(theirs) / median(ours), mean(theirs) / mean(ours)
            added = median(b - a for a, b in zip(ours, served, strict=True))
            yield subject.name, size, median(theirs), median(ours), *speeds, added


def _first_only(dialogue):
    turns = (replace(turn, user=(Hypothesis(turn.user[0].text),)) for turn in dialogue.turns)
    return replace(dialogue, turns=tuple(turns))


def _longer(dialogues):
    """Ten dialogues, in which the user also says what the next ones' users do."""
    longer = []
    for start in range(0, 10 * LONGER, LONGER):
        group, turns = dialogues[start : start + LONGER], []
        for index, turn in enumerate(group[0].turns):
            others = [each.turns[index % len(each.turns)] for each in group]
            user = " ".join(each.user[0].text for each in others)
            system = " ".join(each.system for each in others)
            turns.append(replace(turn, user=(Hypothesis(user),), system=system))
        longer.append(replace(group[0], turns=tuple(turns)))
    return longer


def batches(bench):
    table(
        "Many dialogues, as a multiple of `update`'s rate on one core (target: 2.5 on two cores)",
        [
            "Model",
            "`track`, 1 thread",
            "`track`, 2 threads",
            "Command, 1 split",
            "Command, 10 splits",
        ],
        (_batch_row(bench, subject) for subject in bench.subjects),
    )


def _batch_row(bench, subject):
    dialogues, one, two = bench.dialogues, subject.tracker(1), subject.tracker(2)
    rounds = []
    for _ in range(ROUNDS):
        single = sum(sum(live(one, turns_of(each))) for each in dialogues)
        rounds.append([single, *(single / timed(list, t.track(dialogues))[0] for t in (one, two))])
    single, *rates = map(median, zip(*rounds, strict=True))
    for copies in (1, 10):
        (path := bench.scratch / "log.jsonl").write_text(
            "".join(map(dialogue_line, dialogues)) * copies
        )
        command = "track", path, *subject.options, "--threads", "2"
        rates.append(copies * single / whole_process(*COMMAND, *command))
    return subject.name, *rates


def start(bench):
    table(
        "Import, load and first turn (targets for `encoder` in English: 1 s and 250 MB)",
        ["Model", "Seconds", "Peak MB"],
        [
            *((s.name, *_cold(TRACKER_START, s.model, s.schema)) for s in bench.subjects),
            ("BERT-base", *_cold(BERT_START, bench.baseline.path)),
        ],
    )
    commands = {
        "belieftrack --help": [*COMMAND, "--help"],
        "python -c ''": [sys.executable, "-c", ""],
    }
    table(
        "Help (target: 0.2 s)",
        ["Command", "Seconds"],
        (
            (f"`{n}`", median(whole_process(*c) for _ in range(9)) / 1000)
            for n, c in commands.items()
        ),
    )


def _cold(code, *arguments):
    command = [sys.executable, "-c", COLD_START.format(code), *arguments]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(5)]
    return map(median, zip(*runs, strict=True))
