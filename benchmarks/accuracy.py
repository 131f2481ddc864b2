"""Trains models with the defaults and scores them on the test split.

    python benchmarks/accuracy.py woz-en woz-de woz-it unseen
    python benchmarks/accuracy.py dstc2 --kind rnn --seeds 1

Models are kept in --folder, so a second run does only what is missing.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from statistics import mean

from trained import FOLDER, trained

from belieftrack import Tracker, evaluate, load_dialogues
from belieftrack.evaluation.dstc import score_states
from belieftrack.experiments.held_out import held_out_accuracy, without_held_out
from belieftrack.sources import Source
from belieftrack.training.data import gather
from belieftrack.training.pipeline import Plan, carry_out


def report(name, runs):
    print(name)
    for figure in runs[0]:
        values = [run[figure] for run in runs]
        each = ", ".join(f"{value:.4g}" for value in values)
        print(f"  {figure:<24}{mean(values):<10.4g}({each})", flush=True)


def standard_run(folder, kind, corpus, seed):
    model, cost = trained(folder, kind, corpus, seed)
    tracker, dialogues = Tracker.load(model), list(load_dialogues(f"{corpus}:test"))
    if corpus == "dstc2":
        return challenge_figures(tracker, dialogues) | cost
    metrics = evaluate(tracker, dialogues)
    return {
        "joint goal accuracy": 100 * metrics.joint_goal_accuracy,
        "request accuracy": 100 * metrics.request_accuracy,
        "L2": metrics.l2,
        "calibration error": metrics.ece,
    } | cost


def challenge_figures(tracker, dialogues):
    """Schedule 2, from the whole n-best list and from its first hypothesis taken as certain."""

    def scored(dialogues):
        calls = Source.parse("dstc2:test").calls()
        return score_states(tracker.schema, calls, tracker.track(dialogues))["schedule_2"]

    def first_only(turn):
        return replace(turn, user=tuple(replace(each, score=1.0) for each in turn.user[:1]))

    whole = scored(dialogues)
    first = scored([replace(d, turns=tuple(map(first_only, d.turns))) for d in dialogues])
    return {
        "joint goal accuracy": 100 * whole["joint_goal"].accuracy,
        "L2": whole["joint_goal"].l2,
        "method accuracy": 100 * whole["method"].accuracy,
        "request accuracy": 100 * whole["requests"].accuracy,
        "first only: accuracy": 100 * first["joint_goal"].accuracy,
        "first only: L2": first["joint_goal"].l2,
    }


def unseen_run(folder, kind, seed):
    """Train with eight foods in neither the dialogues nor the schema, then add them to it."""
    data = gather(["woz-en"], [], None, seed)
    model = folder / f"{kind}-woz-en-unseen-{seed}"
    if not model.exists():
        carry_out(Plan(kind, seed), without_held_out(data), model)
    full = held_out_accuracy(Tracker.load(trained(folder, kind, "woz-en", seed)[0]))
    unseen = held_out_accuracy(Tracker.load(model, schema=data.schema))
    return {"trained on them": full, "never saw them": unseen, "points lost": full - unseen}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "runs", nargs="+", choices=["woz-en", "woz-de", "woz-it", "dstc2", "unseen"]
    )
    parser.add_argument("--kind", default="encoder")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    folder, kind, seeds = options.folder, options.kind, range(options.seeds)
    for name in options.runs:
        if name == "unseen":
            report("food accuracy on eight foods", [unseen_run(folder, kind, s) for s in seeds])
        else:
            report(f"{name}:test", [standard_run(folder, kind, name, s) for s in seeds])


if __name__ == "__main__":
    main()
