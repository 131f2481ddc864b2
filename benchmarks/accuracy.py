"""Trains WOZ models with the defaults and scores them on the test split.

    python benchmarks/accuracy.py en de it unseen

Models are kept in --folder, so a second run does only what is missing.
"""

import argparse
import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import mean

import belieftrack
from belieftrack import Tracker, evaluate, load_dialogues
from belieftrack.corpora import CORPORA

UNSEEN_FOODS = {
    *("italian", "korean", "lebanese", "portuguese"),
    *("spanish", "thai", "turkish", "vietnamese"),
}


def trained(folder, language, seed):
    """Return the model and the seconds that the whole `train` command took."""
    model = folder / f"woz-{language}-{seed}"
    record = folder / f"{model.name}.seconds"
    if not model.exists():
        start = time.perf_counter()
        command = ["train", f"woz-{language}", "--out", model, "--seed", str(seed)]
        subprocess.run(
            [sys.executable, "-m", "belieftrack", *command], check=True, stdout=sys.stderr
        )
        record.write_text(json.dumps(time.perf_counter() - start))
    return model, json.loads(record.read_text())


def report(name, runs):
    print(name)
    for figure in runs[0]:
        values = [run[figure] for run in runs]
        each = ", ".join(f"{value:.4g}" for value in values)
        print(f"  {figure:<24}{mean(values):<10.4g}({each})", flush=True)


def standard_run(folder, language, seed):
    model, seconds = trained(folder, language, seed)
    metrics = evaluate(Tracker.load(model), load_dialogues(f"woz-{language}:test"))
    return {
        "joint goal accuracy": 100 * metrics.joint_goal_accuracy,
        "request accuracy": 100 * metrics.request_accuracy,
        "L2": metrics.l2,
        "calibration error": metrics.ece,
        "training seconds": seconds,
    }


def unseen_food(turn):
    return next((food for food in turn.state.get("food", ()) if food in UNSEEN_FOODS), None)


def food_accuracy(tracker):
    dialogues = list(load_dialogues("woz-en:test"))
    return 100 * mean(
        state.values.get("food") == unseen_food(turn)
        for dialogue, states in zip(dialogues, tracker.track(dialogues), strict=True)
        for turn, state in zip(dialogue.turns, states, strict=True)
        if unseen_food(turn)
    )


def unseen_run(folder, seed):
    """Train with eight foods in neither the dialogues nor the schema, then add them to it."""
    schema = CORPORA["woz-en"].schema()
    model = folder / f"woz-en-unseen-{seed}"
    if not model.exists():
        training, validation = (
            [d for d in load_dialogues(f"woz-en:{split}") if not any(map(unseen_food, d.turns))]
            for split in ("train", "dev")
        )
        food = schema.slots["food"]
        fewer = replace(food, values={v: () for v in food.values if v not in UNSEEN_FOODS})
        smaller = replace(schema, slots={**schema.slots, "food": fewer})
        belieftrack.train(training, model, schema=smaller, validation=validation, seed=seed)
    full = food_accuracy(Tracker.load(trained(folder, "en", seed)[0]))
    unseen = food_accuracy(Tracker.load(model, schema=schema))
    return {"trained on them": full, "never saw them": unseen, "points lost": full - unseen}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", choices=["en", "de", "it", "unseen"])
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--folder", type=Path, default="models/benchmarks")
    options = parser.parse_args()
    seeds = range(options.seeds)
    for name in options.runs:
        if name == "unseen":
            report("food accuracy on eight foods", [unseen_run(options.folder, s) for s in seeds])
        else:
            report(f"woz-{name}:test", [standard_run(options.folder, name, s) for s in seeds])


if __name__ == "__main__":
    main()
