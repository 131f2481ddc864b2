"""The `belieftrack` command. Each subcommand imports what it needs when it runs."""

import sys
from io import TextIOWrapper
from typing import Annotated, NoReturn

import typer

from belieftrack.cli import chat, check, convert, evaluate, reproduce, serve, track, train, vectors
from belieftrack.cli.shared import printable
from belieftrack.errors import BeliefTrackError

app = typer.Typer(
    help="Track what the user wants in a conversation, with honest probabilities.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    *(chat.chat, serve.serve, track.track, check.check, convert.convert),
    *(train.train, evaluate.evaluate, reproduce.reproduce),
):
    app.command()(command)
app.add_typer(vectors.app, name="vectors")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("belieftrack"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    """Run the command. A user's mistake ends it with one message and status 2."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for terminals that are not UTF-8
    try:
        app()
    except BeliefTrackError as error:
        _refuse(str(error))
    except OSError as fault:  # such as a folder that may not be listed, or a full disk for output
        if fault.strerror is None:
            raise
        _refuse(": ".join(map(str, filter(None, [fault.filename, fault.strerror]))) + ".")


def _refuse(message: str) -> NoReturn:
    print(f"Error: {printable(message)}", file=sys.stderr)
    sys.exit(2)
