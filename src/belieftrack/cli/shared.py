"""Options and output helpers that several commands use."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, TypeVar

import typer

T = TypeVar("T")

DataArgument = Annotated[
    str,
    typer.Argument(
        metavar="DATA",
        help="A file of dialogues, or a corpus such as woz-en:dev (its test split by default).",
    ),
]
ModelOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A folder that `belieftrack train` wrote.")
]
SchemaOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A schema to use instead of the model's own.")
]
ThreadsOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Threads to use; by default one per core.")
]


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
