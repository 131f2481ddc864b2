"""`belieftrack reproduce`."""

from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from belieftrack.cli.shared import PAPERS_EXTRA, WorkersOption, require, resumable


class Paper(StrEnum):
    """The papers whose experiments can be run."""

    multi_domain = "multi-domain"
    statistical_nbt = "statistical-nbt"


def reproduce(
    paper: Annotated[Paper, typer.Argument(metavar="PAPER", help=" or ".join(Paper) + ".")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where results go; by default results/PAPER."),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Run every step on a sliver of the data.")
    ] = False,
    workers: WorkersOption = None,
) -> None:
    """Make a paper's tables and figures. After Ctrl-C, the same command resumes."""
    require("papers", *PAPERS_EXTRA)
    from belieftrack.tracker import usable_cores

    experiment = import_module(f"belieftrack.experiments.{paper.name}")
    out = out or Path("results", f"{paper}-quick" if quick else paper)
    with resumable():
        print(experiment.reproduce(out, quick=quick, workers=workers or usable_cores()), end="")
