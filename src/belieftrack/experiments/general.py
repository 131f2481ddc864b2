"""Building the general model, and measuring it alone and specialised."""

import gc
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean

from belieftrack.corpora import CORPORA
from belieftrack.dialogue import Dialogue
from belieftrack.evaluation.metrics import calibration_error, evaluate, score_dialogues
from belieftrack.evaluation.sgd import Frame, score_frames
from belieftrack.experiments import output
from belieftrack.experiments.runs import Result, Run, complete, trained
from belieftrack.general.generation import held_out
from belieftrack.general.recipe import build
from belieftrack.labels import resolve_labels
from belieftrack.models.folder import CONFIG_FILE, ModelFolder
from belieftrack.sources import load_dialogues, load_schema
from belieftrack.tracker import Tracker
from belieftrack.training.data import gather
from belieftrack.training.pipeline import Plan
from belieftrack.workers import Workers

_QUICK = 20  # dialogues
_SGD_SETTINGS = {
    "Acts and service given": (True, True),
    "Without acts": (False, True),
    "Without the service": (True, False),
}
_WOZ_SIZES = 5, 20, 100, 600


def reproduce(folder: Path, *, quick: bool, workers: Workers) -> str:
    """Do whatever is missing, write the model and its figures into `folder`, and return those."""
    model, most = (folder / "model").resolve(), _QUICK if quick else None
    if not (model / CONFIG_FILE).exists():
        gc.set_threshold(200_000)  # the data is millions of small objects, and none is garbage
        build(model, most)
    runs = [Run("multiwoz", _multiwoz_run, (model, most)), Run("as-is", _as_is_run, (model, most))]
    runs += [Run(f"sgd-{i}", _sgd_run, (model, name, most)) for i, name in enumerate(_SGD_SETTINGS)]
    for size in reversed(_WOZ_SIZES[: 1 if quick else None]):
        runs += [Run(f"woz-{size}-general", _woz_run, (model, size, most))]
        runs += [Run(f"woz-{size}-scratch", _woz_run, (None, size, most))]
    results = complete(runs, folder / "runs", workers)
    text = _page(results)
    output.save(folder, results, text, {})
    return text


def sgd_frames(
    model: Path, data: str, dialogues: Iterable[Dialogue], *, has_acts: bool, has_service: bool
) -> list[Frame]:
    """Track each dialogue with the schemas of its own services, as the challenge does."""
    schema = load_schema(data)
    whole = Tracker.load(model, schema=schema, threads=1)
    tracker_for = cache(lambda services: whole.with_schema(schema.within(services)))
    frames: list[Frame] = []
    for dialogue in (resolve_labels(each, schema) for each in dialogues):
        tracker = tracker_for(frozenset(name for turn in dialogue.turns for name in turn.domains))
        state = tracker.start()
        for turn in dialogue.turns:
            shown = replace(turn, acts=turn.acts * has_acts, domains=turn.domains * has_service)
            state = tracker.step(state, shown)
            frames += score_frames(tracker.schema, turn, state)
    return frames


def _sgd_run(_: Path, model: Path, setting: str, most: int | None) -> Result:
    has_acts, has_service = _SGD_SETTINGS[setting]
    seen, by_count = CORPORA["sgd"].schema("train").domains, {True: list[Dialogue](), False: []}
    for dialogue in islice(load_dialogues("sgd:test"), most):
        by_count[len({name for turn in dialogue.turns for name in turn.domains}) == 1].append(
            dialogue
        )
    single, several = (
        sgd_frames(model, "sgd:test", part, has_acts=has_acts, has_service=has_service)
        for part in by_count.values()
    )
    unseen = [frame for frame in single + several if frame.service not in seen]
    parts = {"all": single + several, "unseen": unseen, "single-domain": single}
    parts["seen"] = [frame for frame in single + several if frame.service in seen]
    figures = {name: 100 * mean([f.score for f in part] or [0]) for name, part in parts.items()}
    return {"setting": setting, "ece": calibration_error([f.exact for f in unseen]), **figures}


def _as_is_run(_: Path, model: Path, most: int | None) -> Result:
    """The model with no training, on corpora and on the domains that were held out."""
    result, right = {}, []
    for name in ("woz-en", "multiwoz-2.1"):
        tracker = Tracker.load(model, schema=load_schema(name), threads=1)
        result[name] = _accuracy(tracker, name, most)
    for domain in held_out():
        for scored in score_dialogues(tracker.with_schema(domain.schema), domain.validation):
            right.append(all(score.is_right for score in scored.scores))
    return result | {"held-out": 100 * mean(right)}


def _woz_run(workspace: Path, start: Path | None, size: int, most: int | None) -> Result:
    """As a user would: the validation dialogues come out of the same few."""
    dialogues = Random(0).sample(list(load_dialogues("woz-en:train")), size)
    data = gather(dialogues, [], load_schema("woz-en"), seed=0)
    plan = Plan("encoder", start=ModelFolder.open(start) if start else None, epochs=most and 1)
    tracker = Tracker.load(trained(plan, data, workspace / "model"), threads=1)
    return {"size": size, "accuracy": _accuracy(tracker, "woz-en", most)}


def _multiwoz_run(workspace: Path, model: Path, most: int | None) -> Result:
    training = list(islice(load_dialogues("multiwoz-2.1:train"), most))
    validation = list(islice(load_dialogues("multiwoz-2.1:dev"), most or 300))
    data = gather(training, validation, load_schema("multiwoz-2.1"), seed=0)
    plan = Plan("encoder", start=ModelFolder.open(model), epochs=1 if most else 2)
    tracker = Tracker.load(trained(plan, data, workspace / "model"), threads=1)
    return {"accuracy": _accuracy(tracker, "multiwoz-2.1", most)}


def _accuracy(tracker: Tracker, corpus: str, most: int | None) -> float:
    return (
        100 * evaluate(tracker, islice(load_dialogues(f"{corpus}:test"), most)).joint_goal_accuracy
    )


def _page(results: dict[str, Result]) -> str:
    columns, as_is = ["all", "seen", "unseen", "single-domain"], results["as-is"]
    sgd = (
        [run["setting"], *(f"{run[name]:.1f}" for name in columns), f"{run['ece']:.3f}"]
        for run in results.values()
        if "setting" in run
    )
    woz = [["0", f"{as_is['woz-en']:.1f}", ""]]
    for size in (size for size in _WOZ_SIZES if f"woz-{size}-general" in results):
        arms = (results[f"woz-{size}-{arm}"]["accuracy"] for arm in ("general", "scratch"))
        woz.append([str(size), *(f"{accuracy:.1f}" for accuracy in arms)])
    sections = [
        "# The general model",
        output.table(["SGD test", *map(str.capitalize, columns), "Calibration error, unseen"], sgd),
        output.table(["WOZ dialogues", "From the general model", "From scratch"], woz),
        f"MultiWOZ 2.1 test: {as_is['multiwoz-2.1']:.1f} as it is, and "
        f"{results['multiwoz']['accuracy']:.1f} after two more passes over its training split.",
        f"Held-out domains: {as_is['held-out']:.1f}% of dialogues with every turn right.",
    ]
    return "\n\n".join(sections) + "\n"
