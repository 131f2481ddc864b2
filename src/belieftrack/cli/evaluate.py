"""`belieftrack evaluate`."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterable
from dataclasses import asdict
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from belieftrack.cli.shared import (
    DataArgument,
    ModelOption,
    SchemaOption,
    ThreadsOption,
    printable,
    tracker_for,
    with_progress,
)
from belieftrack.errors import BeliefTrackError

if TYPE_CHECKING:
    from belieftrack.dialogue import Dialogue
    from belieftrack.evaluation.dstc import Scores
    from belieftrack.evaluation.metrics import Metrics, ScoredDialogue
    from belieftrack.sources import Source
    from belieftrack.tracker import Tracker


def evaluate(
    data: DataArgument,
    model: ModelOption = None,
    schema: SchemaOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a page about the errors.")
    ] = None,
    predictions: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Score this DSTC tracker output instead of a model."),
    ] = None,
    threads: ThreadsOption = None,
) -> None:
    """Measure accuracy and calibration on labelled dialogues."""
    from belieftrack.evaluation.metrics import summarise
    from belieftrack.formats.files import write_whole
    from belieftrack.sources import Source

    # `--report data.jsonl`, taking it for a flag, must not cost anyone their data.
    if report and report.exists() and report.suffix.lower() not in (".html", ".htm"):
        raise BeliefTrackError(f"{report} exists and is no HTML file; name the report FILE.html.")
    source = Source.parse(data, split="test")
    if predictions:
        if model or report:
            raise BeliefTrackError(
                "--predictions is scored as it is; leave --model and --report out."
            )
        _print(None, _scored_file(source, predictions, schema), as_json)
        return

    tracker = tracker_for(source, model, schema, threads)
    if source.holds_calls():
        scored, challenge = _scored_calls(tracker, source)
    else:
        scored, challenge = _scored(tracker, source.dialogues(labelled=True)), None
    kept = list(scored) if report else []
    metrics = summarise(tracker.schema, kept or scored)
    if report:
        from belieftrack.evaluation.report import render_report

        page = render_report(f"{model or 'general'} on {data}", metrics, kept)
        write_whole(report, page, BeliefTrackError)
    _print(metrics, challenge, as_json)


def _scored(tracker: Tracker, dialogues: Iterable[Dialogue]) -> Iterable[ScoredDialogue]:
    from belieftrack.evaluation.metrics import score_dialogues

    return with_progress(score_dialogues(tracker, dialogues), "Evaluating")


def _scored_calls(tracker: Tracker, source: Source) -> tuple[Iterable[ScoredDialogue], Scores]:
    from belieftrack.evaluation.dstc import score_states

    calls, tracked = tee(source.calls())
    scored, kept = tee(_scored(tracker, (call.dialogue() for call in tracked)))
    return kept, score_states(tracker.schema, calls, (each.states for each in scored))


def _scored_file(source: Source, predictions: Path, schema_file: Path | None) -> Scores:
    from belieftrack.evaluation.dstc import score_sessions
    from belieftrack.formats.dstc_output import read_sessions
    from belieftrack.formats.schemas import read_schema

    calls = source.calls()
    schema = read_schema(schema_file) if schema_file else source.schema()
    if schema is None:
        raise BeliefTrackError(f"{source.text} comes with no ontology; name one with --schema.")
    return score_sessions(schema, calls, read_sessions(predictions), str(predictions))


def _print(metrics: Metrics | None, challenge: Scores | None, as_json: bool) -> None:
    if as_json:
        figures = (asdict(metrics) if metrics else {}) | ({"dstc": challenge} if challenge else {})
        print(json.dumps(figures, indent=2, default=asdict))
    else:
        tables = metrics and _table(metrics), challenge and _challenge_table(challenge)
        print(*filter(None, tables), sep="\n\n")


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


def _challenge_table(scores: Scores) -> str:
    lines = [f"{'DSTC, scheme A':<24}{'Scored':>8}{'Accuracy':>10}{'L2':>8}{'ROC v2 CA5':>12}"]
    for schedule, parts in scores.items():
        for part, figures in parts.items():
            if figures:
                name, accepts = f"{schedule}, {part}".replace("_", " "), figures.roc["v2_ca05"]
                lines.append(
                    f"{name.capitalize():<24}{figures.count:>8}{figures.accuracy:>10.4f}"
                    f"{figures.l2:>8.4f}{'-' if accepts is None else f'{accepts:.4f}':>12}"
                )
    return "\n".join(lines)
