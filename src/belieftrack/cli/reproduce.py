"""`belieftrack reproduce`."""

from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from belieftrack.cli.shared import PAPERS_EXTRA, RayOption, WorkersOption, resumable
from belieftrack.errors import require


class Paper(StrEnum):
    """The experiments that can be run: two papers', and the making of the general model."""

    multi_domain = "multi-domain"
    statistical_nbt = "statistical-nbt"
    general = "general"


def reproduce(
    paper: Annotated[Paper, typer.Argument(metavar="PAPER", help=", ".join(Paper) + ".")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where results go; by default results/PAPER."),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Run every step on a sliver of the data.")
    ] = False,
    workers: WorkersOption = None,
    ray: RayOption = None,
) -> None:
    """Make a paper's tables, or the general model. After Ctrl-C, the same command resumes."""
    require("papers", *PAPERS_EXTRA)
    from belieftrack.workers import Workers

    experiment = import_module(f"belieftrack.experiments.{paper.name}")
    out = out or Path("results", f"{paper}-quick" if quick else paper)
    with resumable():
        print(experiment.reproduce(out, quick=quick, workers=Workers(workers, ray)), end="")
