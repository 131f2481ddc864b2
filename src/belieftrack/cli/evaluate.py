"""`belieftrack evaluate`."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from belieftrack.cli.shared import (
    DataArgument,
    ModelOption,
    SchemaOption,
    ThreadsOption,
    printable,
    with_progress,
)
from belieftrack.errors import BeliefTrackError

if TYPE_CHECKING:
    from belieftrack.evaluation.metrics import Metrics, ScoredDialogue


def evaluate(
    data: DataArgument,
    model: ModelOption = None,
    schema: SchemaOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a page about the errors.")
    ] = None,
    threads: ThreadsOption = None,
) -> None:
    """Measure accuracy and calibration on labelled dialogues."""
    from belieftrack import Tracker, load_dialogues
    from belieftrack.evaluation.metrics import score_dialogues, summarise

    # `--report data.jsonl`, taking it for a flag, must not cost anyone their data.
    if report and report.exists() and report.suffix.lower() not in (".html", ".htm"):
        raise BeliefTrackError(f"{report} exists and is no HTML file; name the report FILE.html.")
    tracker = Tracker.load(model, schema=schema, threads=threads)
    scored: Iterable[ScoredDialogue] = with_progress(
        score_dialogues(tracker, load_dialogues(data)), "Evaluating"
    )
    kept = list(scored) if report else []
    metrics = summarise(tracker.schema, kept or scored)
    if report:
        from belieftrack.evaluation.report import render_report

        _write(report, render_report(f"{model} on {data}", metrics, kept))
    print(json.dumps(asdict(metrics), indent=2) if as_json else _table(metrics))


def _write(path: Path, page: str) -> None:
    partial = path.with_name(f".{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_text(page, "utf-8", errors="replace")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise BeliefTrackError(
            f"{path}: the report could not be written ({error.strerror}); choose another path."
        ) from None


def _table(metrics: Metrics) -> str:
    low, high = metrics.joint_goal_interval
    joint = f"{metrics.joint_goal_accuracy:.1%}  (95% interval {low:.1%} to {high:.1%})"
    rows = [("Joint goal accuracy", joint)]
    rows += [(f"  {printable(name)}", f"{a:.1%}") for name, a in metrics.slot_accuracy.items()]
    if metrics.request_accuracy is not None:
        rows.append(("Request accuracy", f"{metrics.request_accuracy:.1%}"))
    rows += [
        ("L2", f"{metrics.l2:.3f}"),
        ("Calibration error", f"{metrics.ece:.3f}"),
        ("Turns", f"{metrics.turns} in {metrics.dialogues} dialogues"),
    ]
    width = max(len(name) for name, _ in rows)
    lines = [f"{name:<{width}}  {figure}" for name, figure in rows]
    return "\n".join([*lines, "", textwrap.fill(metrics.convention, 80)])
