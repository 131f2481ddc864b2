"""Times a model beside a bare BERT-base int8 pass, both on one core and in the same run.

python benchmarks/speed.py models/woz-en woz-en:test
"""

import argparse
import json
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import numpy as np
from tokenizers import Tokenizer

from belieftrack import BeliefTrackError, Tracker, load_dialogues
from belieftrack.formats.files import write_whole
from belieftrack.models.runtime import open_graph

BERT = "google-bert/bert-base-uncased"
TURNS = 400
BLOCK = 20  # turns in a row for each side: alternating evens out drift, and blocks keep caches warm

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
tracker = Tracker.load(sys.argv[1], threads=1)
tracker.update(tracker.start(), "a cheap restaurant in the north")
"""
BERT_START = """
import numpy
from belieftrack.models.runtime import open_graph
open_graph(sys.argv[1])({"ids": numpy.arange(8)})
"""


def export_bert(path):
    """Export BERT-base exactly as belieftrack exports its own networks."""
    import torch
    from transformers import AutoModel

    from belieftrack.training.export import exported_int8

    class Bare(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.bert = AutoModel.from_pretrained(BERT, add_pooling_layer=False)

        def forward(self, ids):
            return self.bert(ids).last_hidden_state

    graph = exported_int8(Bare(), {"ids": np.arange(8)}, {"ids": "T"}, {"T": 8}, ["hidden"])
    write_whole(path, graph, BeliefTrackError)


def timed(function, *arguments, **options):
    start = time.perf_counter()
    result = function(*arguments, **options)
    return (time.perf_counter() - start) * 1000, result


def arguments_of(turn):
    acts = [{"act": act.act, "slot": act.slot, "value": act.value} for act in turn.acts]
    user = [{"text": each.text, "score": each.score} for each in turn.user]
    return {"user": user, "system": turn.system, "acts": acts}


def against_bert(tracker, turns, bert_path):
    bert, tokenizer = open_graph(bert_path), Tokenizer.from_pretrained(BERT)
    ours, theirs, state = [], [], tracker.start()
    for start in range(0, len(turns), BLOCK):
        for index, turn in turns[start : start + BLOCK]:
            milliseconds, state = timed(tracker.update, state if index else tracker.start(), **turn)
            ours.append(milliseconds)
        for _, turn in turns[start : start + BLOCK]:
            ids = np.array(tokenizer.encode(turn["system"], turn["user"][0]["text"]).ids)
            theirs.append(timed(bert, {"ids": ids})[0])
    return median(ours), median(theirs)


def list_against_first(tracker, turns):
    """The mean time for whole n-best lists, against that for their first hypotheses."""
    totals, state = [0, 0], tracker.start()
    for shift, (index, turn) in enumerate(turns):
        before = state if index else tracker.start()
        forms = turn, turn | {"user": turn["user"][0]["text"] or "..."}
        for form in np.roll([0, 1], shift):
            totals[form] += timed(tracker.update, before, **forms[form])[0]
        state = tracker.update(before, **turn)
    return totals[0] / totals[1]


def late_against_early(tracker, turns):
    """The same turns as a conversation's thousandth, against its first and its tenth."""
    states = [tracker.start()]
    for _, turn in islice(cycle(turns), 999):
        states.append(tracker.update(states[-1], **turn))
    ratios = []
    for shift, (_, turn) in enumerate(turns):
        order = np.roll([0, 9, 999], shift)  # the first run of a turn warms caches for the others
        times = {index: timed(tracker.update, states[index], **turn)[0] for index in order}
        ratios.append([times[999] / times[0], times[999] / times[9]])
    return np.median(ratios, axis=0)


def cold_start(code, path):
    command = [sys.executable, "-c", COLD_START.format(code), path]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(5)]
    return np.median(runs, axis=0)


def whole_command(model, data):
    command = [sys.executable, "-m", "belieftrack", "track", data, "--model", model]
    milliseconds, output = timed(subprocess.check_output, command)
    return milliseconds, sum(len(json.loads(line)["turns"]) for line in output.splitlines())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("data")
    parser.add_argument("--bert", type=Path, default="models/bert-base-int8.onnx")
    options = parser.parse_args()
    if not options.bert.exists():
        export_bert(options.bert)

    tracker = Tracker.load(options.model, threads=1)
    everything = (item for d in load_dialogues(options.data) for item in enumerate(d.turns))
    turns = [(index, arguments_of(turn)) for index, turn in islice(everything, TURNS)]
    ours, theirs = against_bert(tracker, turns, options.bert)
    print(f"update: {ours:.2f} ms, BERT-base: {theirs:.2f} ms")
    print(f"  {theirs / ours:.2f} times faster (target: 5, on WOZ for encoder and DSTC2 for rnn)")
    if any(len(turn["user"]) > 1 for _, turn in turns):
        ratio = list_against_first(tracker, turns)
        print(f"n-best list: {ratio:.2f} times its first hypothesis (encoder target: at most 3)")
    first, tenth = late_against_early(tracker, turns)
    print(f"turn 1,000: {first:.2f} times turn 1 (target: 1), {tenth:.2f} times turn 10")
    total, count = whole_command(options.model, options.data)
    print(f"track command: {total / 1000:.2f} s for {count} turns (nbt target on WOZ: 2)")
    print(f"  {ours * count / total:.2f} times the rate of update")
    print(f"  {theirs * count / total:.2f} times the rate of BERT-base")
    seconds, megabytes = cold_start(TRACKER_START, options.model)
    bert_seconds, bert_megabytes = cold_start(BERT_START, options.bert)
    print(f"import, load and first turn: {seconds:.2f} s (English encoder target: 1)")
    print(f"  {seconds / bert_seconds:.2f} times BERT-base's")
    print(f"peak memory: {megabytes:.0f} MB (English encoder target: 250)")
    print(f"  {megabytes / bert_megabytes:.2f} times BERT-base's")


if __name__ == "__main__":
    main()
