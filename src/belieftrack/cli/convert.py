"""`belieftrack convert`."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from belieftrack.cli.shared import OverwriteOption, printable, with_progress
from belieftrack.errors import BeliefTrackError, SchemaError

_YAML = ".yaml", ".yml"


def convert(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE", help="A schema or DATA in any supported format, or a corpus's split."
        ),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write here instead of standard output.")
    ] = None,
    schema_out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write a schema that fits the dialogues."),
    ] = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Write a schema or dialogues in belieftrack's formats, and say what is left out."""
    from belieftrack.formats import omissions
    from belieftrack.formats.schemas import holds_schema, read_schema, schema_text

    for path in filter(None, (out, schema_out)):
        if path.exists() and not overwrite:
            raise BeliefTrackError(f"{path} exists; choose another name or pass --overwrite.")
    if out and schema_out and out.resolve() == schema_out.resolve():
        raise BeliefTrackError("--out and --schema-out are one file; give each its own.")
    with omissions.counted() as left_out:
        if holds_schema(Path(source)):
            out = out or schema_out
            _write([schema_text(read_schema(source), as_json=_is_json(out))], out)
        elif out and out.suffix.lower() in _YAML:
            raise SchemaError(
                f"{source} is no schema; for its dialogues' schema, use --schema-out."
            )
        else:
            _convert_dialogues(source, out, schema_out)
    for what, count in left_out.items():
        print(f"Left out{f' ({count} times)' * (count > 1)}: {printable(what)}.", file=sys.stderr)


def _convert_dialogues(data: str, out: Path | None, schema_out: Path | None) -> None:
    from belieftrack.formats.dialogues import dialogue_line
    from belieftrack.formats.schemas import schema_text
    from belieftrack.inventory import Inventory
    from belieftrack.sources import Source

    source = Source.parse(data)
    if not source.split and not isinstance(source.place, Path):
        raise BeliefTrackError(f"{data} has several splits; name one, as in {data}:train.")
    inventory = Inventory()
    dialogues = map(inventory.noted, source.dialogues()) if schema_out else source.dialogues()
    _write(map(dialogue_line, with_progress(dialogues, "Converting")), out)
    if schema_out:
        schema = inventory.schema(source.schema())
        _write([schema_text(schema, as_json=_is_json(schema_out))], schema_out)


def _is_json(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".json"


def _write(parts: Iterable[str], path: Path | None) -> None:
    from belieftrack.formats.files import write_lines

    if path:
        write_lines(path, parts, BeliefTrackError)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.writelines(part.encode() for part in parts)
