"""The runs behind Tables 2 and 3 and Figure 1 of Mrkšić et al. 2015."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from belieftrack.evaluation.dstc import score_states
from belieftrack.evaluation.metrics import evaluate
from belieftrack.experiments import output
from belieftrack.experiments.multi_domain_report import GROUPS, page, plot, summarised
from belieftrack.experiments.runs import Result, Run, complete, trained
from belieftrack.experiments.stand_ins import CAMBRIDGE, CURVES, STAND_INS, load_domain
from belieftrack.models.folder import ModelFolder
from belieftrack.sources import Source
from belieftrack.tracker import Tracker
from belieftrack.training.data import TrainingData
from belieftrack.training.pipeline import Plan
from belieftrack.workers import Workers


@dataclass(frozen=True)
class Scale:
    """How much to run."""

    table_members: int = 12
    curve_members: int = 4
    curve_sizes: tuple[int | None, ...] = (10, 30, 100, 300, None)  # None is all there are
    most_dialogues: int | None = None
    epochs: int | None = None


QUICK = Scale(1, 1, (5, None), most_dialogues=20, epochs=3)


def reproduce(folder: Path, *, quick: bool, workers: Workers) -> str:
    """Run whatever is missing, write the results into `folder`, and return them as Markdown."""
    scale = QUICK if quick else Scale()
    largest_first = sorted(GROUPS, key=lambda group: -len(GROUPS[group]))
    runs = [Run(f"table-{group}", _table_run, (group, scale)) for group in largest_first]
    runs += [
        Run(f"curve-{domain}-{size or 'all'}", _curve_run, (domain, size, scale))
        for domain in CURVES
        for size in scale.curve_sizes
    ]
    runs += [
        Run(
            f"general-{domain}-{'all' if size is None else size}",
            _general_run,
            (domain, size, scale),
        )
        for size in (*(() if quick else reversed(scale.curve_sizes)), 0)
        for domain in CURVES
    ]
    done = complete(runs, folder / ("quick-runs" if quick else "runs"), workers)
    results = {"quick": quick, **summarised(list(done.values()))}
    text = page(results)
    output.save(folder, results, text, {"figure-1.png": plot(results)})
    return text


def _table_run(workspace: Path, group: str, scale: Scale) -> Result:
    """One shared model, tested on every domain, then specialised for each of its own."""
    pooled = [_data(name, scale) for name in GROUPS[group]]
    shared = _shared(workspace / "shared", pooled, scale.table_members, scale)
    specialised = {}
    for name, data in zip(GROUPS[group], pooled, strict=True):
        specialised[name] = _accuracy(
            _specialised(workspace / name, shared, data, scale), name, scale
        )
    sizes = [len(pooled[0].training), len(load_domain(GROUPS[group][0], scale.most_dialogues).test)]
    return {
        "group": group,
        "shared": {name: _accuracy(shared, name, scale) for name in STAND_INS},
        "specialised": specialised,
        "size": [*sizes, len(pooled[0].schema.slots)],
    }


def _curve_run(workspace: Path, name: str, size: int | None, scale: Scale) -> Result:
    """Section 6.3: specialise from a shared model with, and one without, the other domains."""
    own = _data(name, scale)
    own = replace(own, training=own.training[:size])
    others = [_data(other, scale) for other in GROUPS[CURVES[name]] if other != name]
    result: Result = {"curve": name, "dialogues": len(own.training)}
    for arm, pooled in {"in_domain": [own], "out_of_domain": [own, *others]}.items():
        shared = _shared(workspace / f"{arm}-shared", pooled, scale.curve_members, scale)
        result[arm] = _accuracy(_specialised(workspace / arm, shared, own, scale), name, scale)
    return result


def _general_run(workspace: Path, name: str, size: int | None, scale: Scale) -> Result:
    """The same curve from the bundled model, which has met other dialogues of these domains."""
    own, general = _data(name, scale), ModelFolder.named(None)
    own = replace(own, training=own.training[:size])
    plan = Plan("encoder", epochs=scale.epochs, start=general)
    model = trained(plan, own, workspace / "model") if own.training else general.path
    return {
        "general": name,
        "dialogues": len(own.training),
        "accuracy": _accuracy(model, name, scale),
    }


def _data(name: str, scale: Scale) -> TrainingData:
    return load_domain(name, scale.most_dialogues).data


def _shared(path: Path, pooled: Sequence[TrainingData], members: int, scale: Scale) -> Path:
    plan = Plan("rnn", epochs=scale.epochs, members=members, options={"shared_only": True})
    return trained(plan, replace(pooled[0], out_of_domain=pooled[1:]), path)


def _specialised(path: Path, shared: Path, data: TrainingData, scale: Scale) -> Path:
    return trained(Plan("rnn", epochs=scale.epochs, start=ModelFolder.open(shared)), data, path)


def _accuracy(model: Path, name: str, scale: Scale) -> float:
    """Joint goal accuracy on the test split in percent, under schedule 2 where there is one."""
    domain = load_domain(name, scale.most_dialogues)
    tracker = Tracker.load(model, schema=domain.data.schema, threads=1)
    if name != CAMBRIDGE:
        return 100 * evaluate(tracker, domain.test).joint_goal_accuracy
    calls = islice(Source.parse("dstc2:test").calls(), len(domain.test))
    scores = score_states(tracker.schema, calls, tracker.track(domain.test))
    figures = scores["schedule_2"]["joint_goal"]
    assert figures is not None
    return 100 * figures.accuracy
