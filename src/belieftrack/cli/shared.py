"""Options and output helpers that several commands use."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

if TYPE_CHECKING:
    from belieftrack.sources import Source
    from belieftrack.tracker import Tracker

T = TypeVar("T")

TRAIN_EXTRA = "torch", "transformers", "onnx", "onnxscript", "safetensors", "wordfreq"
PAPERS_EXTRA = *TRAIN_EXTRA, "matplotlib", "faker", "inflect"

DataArgument = Annotated[
    str,
    typer.Argument(
        metavar="DATA",
        help="A file or folder of dialogues, or a corpus such as woz-en:dev (its test split by "
        "default). Add @NAME to select one domain.",
    ),
]
ModelOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="A folder that `belieftrack train` wrote; by default the general model."
    ),
]
SchemaOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The schema, if not the model's own.")
]
WorkersOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Runs at once; by default one per core.")
]
RayOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Ray cluster instead of here.")
]
OverwriteOption = Annotated[bool, typer.Option("--overwrite", help="Replace existing files.")]
ThreadsOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Threads to use; by default one per core.")
]


def tracker_for(
    source: Source, model: Path | None, schema: Path | None, threads: int | None
) -> Tracker:
    """Load a model with the given schema, else its own, or the data's if that has other slots."""
    from belieftrack.models.folder import ModelFolder
    from belieftrack.tracker import Tracker

    folder = ModelFolder.named(model)
    own = None if schema else source.schema()
    if own and (folder.is_general or not folder.schema().covers(own)):
        return Tracker.load(model, schema=own, threads=threads)
    return Tracker.load(model, schema=schema, threads=threads)


@contextmanager
def resumable() -> Iterator[None]:
    """End on Ctrl-C with the way to go on."""
    try:
        yield
    except KeyboardInterrupt:
        print("Interrupted. Run the same command to resume.", file=sys.stderr)
        raise typer.Exit(130) from None


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot steer a terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def with_progress(dialogues: Iterable[T], description: str) -> Iterator[T]:
    """Count dialogues on standard error as they pass, if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn

    console = Console(stderr=True)
    with Progress(
        SpinnerColumn(),
        TextColumn("{task.description}: {task.completed:.0f} dialogues"),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as progress:
        bar = progress.add_task(description, total=None)
        for dialogue in dialogues:
            yield dialogue
            progress.advance(bar)
