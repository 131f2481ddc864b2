"""Independent runs whose results are kept on disk, so that a rerun does only what is missing."""

import gc
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from typing import Any

import torch
from rich.console import Console

from belieftrack.errors import BeliefTrackError
from belieftrack.formats.files import write_whole
from belieftrack.models.folder import CONFIG_FILE
from belieftrack.training.data import TrainingData
from belieftrack.training.pipeline import Plan, carry_out
from belieftrack.workers import Workers

Result = dict[str, Any]


@dataclass(frozen=True)
class Run:
    """A call of `function(workspace, *arguments)`. The workspace outlives an interruption."""

    name: str
    function: Callable[..., Result]
    arguments: tuple[Any, ...]


def complete(runs: Sequence[Run], folder: Path, workers: Workers) -> dict[str, Result]:
    """Carry out the runs that have no result in `folder` yet, and return all results by name."""
    missing = [run for run in runs if not _result_file(folder, run).exists()]
    console = Console(stderr=True, markup=False, highlight=False)
    console.print(f"{len(missing)} of {len(runs)} runs to do.")
    jobs = [(run, folder.resolve()) for run in missing]
    for count, name in enumerate(workers.map(_carry_out, jobs), start=1):
        console.print(f"Finished {name} ({count} of {len(missing)}).")
    return {run.name: json.loads(_result_file(folder, run).read_bytes()) for run in runs}


def trained(plan: Plan, data: TrainingData, path: Path) -> Path:
    """Train a model into `path`, unless an interrupted run already has."""
    if not (path / CONFIG_FILE).exists():
        carry_out(plan, data, path, quiet=True)
    return path


def _carry_out(run: Run, folder: Path) -> str:
    torch.set_num_threads(1)  # so that results do not depend on the number of workers
    gc.set_threshold(100_000)  # a corpus is millions of small objects, and none is garbage
    workspace = folder / run.name
    result = run.function(workspace, *run.arguments)
    write_whole(_result_file(folder, run), json.dumps(result, indent=2), BeliefTrackError)
    rmtree(workspace, ignore_errors=True)
    return run.name


def _result_file(folder: Path, run: Run) -> Path:
    return folder / f"{run.name}.json"
